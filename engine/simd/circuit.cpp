#include "engine/simd/circuit.hpp"

#include <algorithm>

namespace lifefate {
namespace {

constexpr unsigned kBlockCells = 9;
constexpr unsigned kCentreCell = 4;

bool next_state(const Rule& rule, unsigned block) {
  unsigned ring = 0;
  for (unsigned i = 0; i < kNeighbours.size(); ++i) {
    ring |= (block >> (3 * (kNeighbours[i].dy + 1) + kNeighbours[i].dx + 1) & 1U) << i;
  }
  return rule.next((block >> kCentreCell & 1U) != 0, ring);
}

// The wire that decides among the blocks whose cells before `cell` are as in `block`.
std::uint8_t decide(const Rule& rule, unsigned cell, unsigned block,
                    std::vector<Circuit::Gate>& gates) {
  if (cell == kBlockCells) return next_state(rule, block) ? 1 : 0;
  const Circuit::Gate gate{static_cast<std::uint8_t>(cell),
                           decide(rule, cell + 1, block | 1U << cell, gates),
                           decide(rule, cell + 1, block, gates)};
  if (gate.if_alive == gate.if_dead) return gate.if_alive;
  auto known = std::ranges::find(gates, gate);
  if (known == gates.end()) known = gates.insert(known, gate);
  return static_cast<std::uint8_t>(known - gates.begin() + Circuit::kConstantWires);
}

Circuit::Kind kind_of(const Rule& rule) {
  if (rule.is_life()) return Circuit::Kind::kLife;
  return rule.is_totalistic() ? Circuit::Kind::kTotalistic : Circuit::Kind::kIsotropic;
}

}  // namespace

Circuit::Circuit(const Rule& rule) : kind{kind_of(rule)} {
  for (unsigned count = 0; count <= kNeighbours.size(); ++count) {
    const unsigned ring = (1U << count) - 1;
    birth_counts |= rule.birth()[ring] ? 1U << count : 0;
    survival_counts |= rule.survival()[ring] ? 1U << count : 0;
  }
  if (kind == Kind::kIsotropic) decide(rule, 0, 0, gates);
}

}  // namespace lifefate

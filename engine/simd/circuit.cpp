#include "engine/simd/circuit.hpp"

#include <algorithm>

namespace lifefate {
namespace {

constexpr unsigned kBlockCells = 9;

// The wire that decides among the blocks whose cells before `cell` are as in `block`.
std::uint8_t decide(const Rule& rule, unsigned cell, unsigned block,
                    std::vector<Circuit::Gate>& gates) {
  if (cell == kBlockCells) return rule.next_of_block(block) ? 1 : 0;
  const Circuit::Gate gate{static_cast<std::uint8_t>(cell),
                           decide(rule, cell + 1, block | 1U << cell, gates),
                           decide(rule, cell + 1, block, gates)};
  if (gate.if_alive == gate.if_dead) return gate.if_alive;
  auto known = std::ranges::find(gates, gate);
  if (known == gates.end()) known = gates.insert(known, gate);
  return static_cast<std::uint8_t>(known - gates.begin() + Circuit::kConstantWires);
}

std::string counts_in(const RingSet& rings) {
  std::string digits;
  for (unsigned count = 0; count <= kNeighbours.size(); ++count) {
    if (rings[(1U << count) - 1]) digits += std::to_string(count);
  }
  return digits;
}

Circuit::Kind kind_of(const Rule& rule) {
  if (rule.is_life()) return Circuit::Kind::kLife;
  return rule.is_totalistic() ? Circuit::Kind::kTotalistic : Circuit::Kind::kIsotropic;
}

}  // namespace

Circuit::Circuit(const Rule& rule)
    : kind{kind_of(rule)},
      coefficients{polynomial_of(counts_in(rule.birth()), counts_in(rule.survival()))} {
  if (kind == Kind::kIsotropic) decide(rule, 0, 0, gates);
}

}  // namespace lifefate

#include "engine/simd/circuit.hpp"

#include <string>

namespace lifefate {
namespace {

Circuit::Table table_of(const Rule& rule) {
  Circuit::Table terms{};
  for (unsigned block = 0; block < kBlocks; ++block) {
    unsigned term = 0;
    for (unsigned i = 0; i < Circuit::kTableCells.size(); ++i)
      term |= (block >> Circuit::kTableCells[i] & 1U) << i;
    const unsigned pair = (block >> 4U & 1U) | (block >> 3U & 1U) << 1U;
    if (rule.next_of_block(block, false)) terms[term] |= static_cast<std::uint8_t>(1U << pair);
  }
  for (std::size_t bit = 1; bit < terms.size(); bit *= 2) {
    for (std::size_t term = 0; term < terms.size(); ++term) {
      if ((term & bit) != 0) terms[term] ^= terms[term ^ bit];
    }
  }
  return terms;
}

Circuit::ShuffleTables shuffle_tables_of(const Rule& rule) {
  Circuit::ShuffleTables tables{};
  for (unsigned block = 0; block < kBlocks; ++block) {
    if (!rule.next_of_block(block, false)) continue;
    tables[0][block / 8] |= static_cast<std::uint8_t>(1U << block % 8);
    tables[1][block % 64] |= static_cast<std::uint8_t>(1U << block / 64);
  }
  return tables;
}

std::string counts_in(const RingSet& rings, Neighbourhood neighbourhood) {
  std::string digits;
  for (int count = 0; count <= size_of(neighbourhood); ++count) {
    if ((rings & rings_with(count, neighbourhood)).any()) digits += std::to_string(count);
  }
  return digits;
}

Circuit::Kind kind_of(const Rule& rule) {
  if (!rule.alternates() && rule.on_differences(false).is_life()) return Circuit::Kind::kLife;
  if (!rule.is_totalistic()) return Circuit::Kind::kTable;
  return rule.neighbourhood() == Neighbourhood::kMoore ? Circuit::Kind::kTotalistic
                                                       : Circuit::Kind::kFewerNeighbours;
}

}  // namespace

Circuit::Circuit(const Rule& rule)
    : kind{kind_of(rule)}, neighbourhood{rule.neighbourhood()}, alternates{rule.alternates()} {
  for (std::size_t parity = 0; parity < 2; ++parity) {
    const Rule plain = rule.on_differences(parity == 1);
    if (kind == Kind::kTable) {
      tables[parity] = table_of(plain);
      shuffle_tables[parity] = shuffle_tables_of(plain);
    } else {
      coefficients[parity] = polynomial_of(counts_in(plain.birth(), neighbourhood),
                                           counts_in(plain.survival(), neighbourhood));
    }
  }
}

}  // namespace lifefate

#pragma once

#include <string>

#include "engine/cells/cells.hpp"

namespace lifefate {

struct RandomFill {
  BigInt width;
  BigInt height;
  double density = 0.5;
  std::string seed{};
};

/// A random rectangle from (0,0), the same on every machine: in reading order, a cell is alive if
/// the top 53 bits of the next SplitMix64 number, as a fraction, are below the density. The
/// generator starts from the 64-bit FNV-1a hash of the seed.
/// Throws InputError if the rectangle has more cells than a file may list.
[[nodiscard]] Cells random_cells(const RandomFill& fill, const Budget& budget = {});

/// Twelve random letters. With no digit at its end, it shares no soups with another seed.
[[nodiscard]] std::string fresh_seed();

}  // namespace lifefate

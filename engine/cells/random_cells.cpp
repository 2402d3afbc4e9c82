#include "engine/cells/random_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "engine/cells/cells_builder.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"

namespace lifefate {
namespace {

std::uint64_t first_state(std::string_view seed) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char byte : seed) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
  return hash;
}

// SplitMix64, by Steele, Lea and Flood.
std::uint64_t next_random(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

}  // namespace

Cells random_cells(const RandomFill& fill, const Budget& budget) {
  if (fill.width * fill.height > limits::kListedCells) {
    throw InputError{fmt::format("{}x{} is too large for a random pattern: the limit is {} cells",
                                 fill.width.to_string(), fill.height.to_string(),
                                 grouped(limits::kListedCells))};
  }
  const auto threshold = static_cast<std::uint64_t>(std::ceil(std::ldexp(fill.density, 53)));
  const std::int64_t width = fill.width.to_int64();
  std::uint64_t state = first_state(fill.seed);
  CellsBuilder builder{budget};
  BudgetTicker ticker{budget};
  for (std::int64_t y = 0; y < fill.height; ++y) {
    for (std::int64_t x = 0; x < width; x += 64) {
      ticker.tick();
      std::uint64_t bits = 0;
      for (int i = 0; i < std::min<std::int64_t>(64, width - x); ++i) {
        bits |= static_cast<std::uint64_t>(next_random(state) >> 11U < threshold) << i;
      }
      builder.add_bits(x, y, bits);
    }
  }
  return builder.finish();
}

std::string fresh_seed() {
  std::random_device device;
  std::uniform_int_distribution<int> letter{'a', 'z'};
  std::string seed(12, ' ');
  for (char& c : seed) c = static_cast<char>(letter(device));
  return seed;
}

}  // namespace lifefate

#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/rules/rule.hpp"

namespace lifefate {

/// A rule in the form that the kernels run.
struct Circuit {
  enum class Kind { kLife, kTotalistic, kFewerNeighbours, kTable };

  static constexpr unsigned kSums = 10;
  /// A coefficient depends on the cell itself: it has these bits for the states in which it is 1.
  static constexpr std::uint8_t kIfDead = 1;
  static constexpr std::uint8_t kIfAlive = 2;

  /// The next state as a polynomial, modulo 2, in the binary digits of the sum of all nine cells.
  /// Term n is the product of the digits that n has.
  using Polynomial = std::array<std::uint8_t, kSums>;

  /// The next state under any rule as a polynomial, modulo 2, in seven cells of the block. Term n
  /// is the product of those of kTableCells that n has, and its coefficient is a truth table of the
  /// other two: bit 0 for neither, 1 for the centre alone, 2 for its west alone, and 3 for both.
  using Table = std::array<std::uint8_t, 128>;
  /// By their places in reading order. The smaller neighbourhoods have only the first few.
  static constexpr std::array<unsigned, 7> kTableCells{1, 5, 7, 0, 8, 2, 6};

  /// The next states of the upper and of the lower of two rows. Byte n is for three cells of the
  /// upper row and then three of the lower, and has a bit for each third row.
  using ShuffleTables = std::array<std::array<std::uint8_t, 64>, 2>;

  explicit Circuit(const Rule& rule);

  Kind kind;
  Neighbourhood neighbourhood;
  /// If so, a kernel's run starts in an even generation, and takes the two forms in turn.
  bool alternates;
  /// For an even generation and for an odd one.
  std::array<Polynomial, 2> coefficients{};
  std::array<Table, 2> tables{};
  std::array<ShuffleTables, 2> shuffle_tables{};
};

/// From the neighbour counts, as digits, that give birth and that let survive.
[[nodiscard]] constexpr Circuit::Polynomial polynomial_of(std::string_view birth,
                                                          std::string_view survival) {
  Circuit::Polynomial terms{};
  for (const char count : birth) terms[static_cast<unsigned>(count - '0')] |= Circuit::kIfDead;
  for (const char count : survival) {
    terms[static_cast<unsigned>(count - '0') + 1] |= Circuit::kIfAlive;
  }
  for (unsigned sum = 0; sum < Circuit::kSums; ++sum) {
    for (unsigned term = 0; term < sum; ++term) {
      if ((term & sum) == term) terms[sum] ^= terms[term];
    }
  }
  return terms;
}

/// Rules that are run enough to be worth an AVX2 kernel of their own.
inline constexpr std::array kPopularRules{
    polynomial_of("36", "23"),       // HighLife
    polynomial_of("3678", "34678"),  // Day & Night
    polynomial_of("2", ""),          // Seeds
    polynomial_of("34", "34"),       // 34 Life
    polynomial_of("36", "125"),      // 2x2
    polynomial_of("37", "23"),       // DryLife
    polynomial_of("38", "23"),       // Pedestrian Life
    polynomial_of("368", "245"),     // Morley
};

}  // namespace lifefate

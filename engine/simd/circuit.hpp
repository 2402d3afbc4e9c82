#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/rules/rule.hpp"

namespace lifefate {

/// A rule in the form that the kernels run.
struct Circuit {
  enum class Kind { kLife, kTotalistic, kIsotropic };

  /// Wires 0 and 1 are the constants, and gate i drives wire i + 2.
  static constexpr unsigned kConstantWires = 2;
  /// A reduced decision diagram of nine inputs has at most 1+2+4+8+16+32+64+12+2 nodes.
  static constexpr unsigned kMostWires = kConstantWires + 141;

  static constexpr unsigned kSums = 10;
  /// A coefficient depends on the cell itself: it has these bits for the states in which it is 1.
  static constexpr std::uint8_t kIfDead = 1;
  static constexpr std::uint8_t kIfAlive = 2;

  /// The next state as a polynomial, modulo 2, in the binary digits of the sum of all nine cells.
  /// Term n is the product of the digits that n has.
  using Polynomial = std::array<std::uint8_t, kSums>;

  /// Passes on one of two wires, chosen by a cell of the 3×3 block, numbered in reading order.
  struct Gate {
    std::uint8_t cell;
    std::uint8_t if_alive;
    std::uint8_t if_dead;

    friend bool operator==(const Gate&, const Gate&) = default;
  };

  explicit Circuit(const Rule& rule);

  Kind kind;
  /// For a totalistic rule.
  Polynomial coefficients;
  /// For an isotropic rule: its decision diagram. The last gate gives the next state.
  std::vector<Gate> gates;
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

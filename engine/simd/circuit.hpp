#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/rule.hpp"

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

  /// Passes on one of two wires, chosen by a cell of the 3×3 block, numbered in reading order.
  struct Gate {
    std::uint8_t cell;
    std::uint8_t if_alive;
    std::uint8_t if_dead;

    friend bool operator==(const Gate&, const Gate&) = default;
  };

  explicit Circuit(const Rule& rule);

  Kind kind;
  /// For a totalistic rule: the next state as a polynomial, modulo 2, in the binary digits of the
  /// sum of all nine cells. Term n is the product of the digits that n has.
  std::array<std::uint8_t, kSums> coefficients{};
  /// For an isotropic rule: its decision diagram. The last gate gives the next state.
  std::vector<Gate> gates;
};

}  // namespace lifefate

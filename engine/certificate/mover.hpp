#pragma once

#include "engine/cells/cells.hpp"
#include "engine/numbers/fraction.hpp"

namespace lifefate {

/// Cells per generation along each axis.
struct Velocity {
  Fraction x;
  Fraction y;

  [[nodiscard]] static Velocity of(const Point& displacement, const BigInt& time) {
    return {{displacement.x, time}, {displacement.y, time}};
  }
  /// The least time in which it covers whole cells.
  [[nodiscard]] BigInt unit_time() const { return lcm(x.denominator(), y.denominator()); }
  /// The displacement in `time`, rounded down.
  [[nodiscard]] Point over(const BigInt& time) const {
    return {x.numerator() * time / x.denominator(), y.numerator() * time / y.denominator()};
  }

  friend auto operator<=>(const Velocity&, const Velocity&) = default;
};

/// Cells that, alone on the plane, are themselves again every `period` generations, displaced.
struct Mover {
  Cells cells;
  BigInt period = 1;
  Point displacement{};

  [[nodiscard]] Velocity velocity() const { return Velocity::of(displacement, period); }
};

}  // namespace lifefate

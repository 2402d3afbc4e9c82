#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "engine/numbers/geometry.hpp"

namespace lifefate {

/// A guess at the figure that a pattern draws when it is seen from far away and late.
struct Sketch {
  BigInt period = 1;
  /// How far each vertex moves in a period.
  std::vector<Point> steps;
  /// Where there may be chains and faces.
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::vector<std::array<std::size_t, 3>> triangles;
  /// Vertex i is near `origin` + `periods`·`steps[i]`.
  Point origin;
  BigInt periods;
  /// No cell of a chain is much further than this from its line.
  BigInt thickness;

  [[nodiscard]] Point place(std::size_t vertex) const { return origin + steps[vertex] * periods; }

  void lengthen_period(const BigInt& factor) {
    period *= factor;
    for (Point& step : steps) step = step * factor;
  }
};

}  // namespace lifefate

#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "engine/certificate/mover.hpp"
#include "engine/universe/timeline.hpp"

namespace lifefate {

/// A guess at the graph that a pattern draws when it is seen from far away and late.
struct Sketch {
  BigInt period = 1;
  /// How far each vertex moves in a period.
  std::vector<Point> steps;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::vector<std::array<std::size_t, 3>> triangles;
  /// Vertex i is near `origin` + `periods`·`steps[i]`.
  Point origin;
  BigInt periods;
  /// No cell is much further than this from its line.
  BigInt thickness;

  [[nodiscard]] Point place(std::size_t vertex) const { return origin + steps[vertex] * periods; }
};

/// After a long time T, whatever moves at velocity v lies near T·v. So a cell's place gives a
/// velocity, a window that moves at it gives a period, and what those leave unexplained one period
/// later gives the next cell to ask. Nothing here is trusted.
class SkeletonSearch {
 public:
  /// `start` is the box of the pattern at generation 0.
  SkeletonSearch(const Timeline& timeline, const Box& start);

  /// Spends up to 2·`steps` jumps on the period of each vertex.
  [[nodiscard]] std::optional<Sketch> sketch(const Moment& moment, std::int64_t steps);

 private:
  [[nodiscard]] std::optional<BigInt> period_at(const Velocity& velocity, const Moment& moment,
                                                const Sketch& sketch, std::int64_t steps);
  [[nodiscard]] bool find_vertices(const Moment& moment, std::int64_t steps, Sketch& sketch);

  const Timeline& timeline_;
  Point origin_;
  BigInt size_;
  int tries_ = 0;
  std::map<Velocity, BigInt> periods_;  // Found in earlier rounds, and tried first.
};

}  // namespace lifefate

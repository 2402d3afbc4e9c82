#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "engine/certificate/mover.hpp"
#include "engine/prove/sketch.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// After a long time T, whatever moves at velocity v lies near T·v. So a cell's place gives a
/// velocity, a window that moves at it gives a period, and what those leave unexplained one period
/// later gives the next cell to ask. Nothing here is trusted.
class SkeletonSearch {
 public:
  /// `start` is the box of the pattern at generation 0. The `suggested` periods are tried before
  /// any is searched for.
  SkeletonSearch(const Timeline& timeline, const Box& start, std::vector<BigInt> suggested);

  /// Spends up to 2·`steps` jumps on the period of each vertex. Faces are looked for only if asked.
  [[nodiscard]] std::optional<Sketch> sketch(const Moment& moment, std::int64_t steps,
                                             bool with_faces);

 private:
  [[nodiscard]] std::optional<BigInt> period_at(const Velocity& velocity, const Moment& moment,
                                                const Sketch& sketch, std::int64_t steps);
  [[nodiscard]] bool add_vertex(const Point& cell, const Moment& moment, std::int64_t steps,
                                Sketch& sketch);
  [[nodiscard]] bool find_vertices(const Moment& moment, std::int64_t steps, Sketch& sketch);
  [[nodiscard]] bool find_faces(const Moment& moment, std::int64_t steps, Sketch& sketch);

  const Timeline& timeline_;
  Point origin_;
  BigInt size_;
  int tries_ = 0;
  std::vector<BigInt> suggested_;
  std::map<Velocity, BigInt> periods_;  // Found in earlier rounds, and tried first.
};

}  // namespace lifefate

#pragma once

#include <array>

#include "engine/certificate/proof.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// The parallelogram with a corner at (0,0) and sides `a` and `b`. Its shifts by them hold each
/// cell of the plane once.
struct Parallelogram {
  Point a;
  Point b;

  [[nodiscard]] Box box() const;
  /// Whose shift holds `cell`: how many times `a`, and how many times `b`.
  [[nodiscard]] Point index_of(const Point& cell) const;
  /// Those of `cells` that it holds.
  [[nodiscard]] Cells clip(const Cells& cells, const Budget& budget) const;
};

/// What fills a face, carried on over the whole plane.
class Filling {
 public:
  Filling(const Skeleton& skeleton, const Skeleton::Face& face);

  [[nodiscard]] bool is_empty(const Budget& budget) const;
  /// The cells for each copy of the motif, averaged over all phases. The skeleton must be proved.
  [[nodiscard]] Fraction mean_population(const Timeline& timeline) const;

 private:
  [[nodiscard]] Cells within(const Box& box, const Budget& budget) const;

  Cells motif_;
  Parallelogram unit_;
  BigInt period_;
  std::array<Velocity, 4> likely_velocities_;
};

}  // namespace lifefate

#pragma once

#include "engine/certificate/proof.hpp"
#include "engine/verify/trajectory.hpp"

// The checker for growth, linear or quadratic. docs/fates.md has the theorem that it applies.

namespace lifefate {

/// S(`size`).
[[nodiscard]] Cells cells_at_size(const Skeleton& skeleton, const BigInt& size,
                                  const Budget& budget);

/// The least n from which S(n) shows no new neighbourhood of light-cone size. Throws Refuted if the
/// skeleton is not one that the theorem is about. `margin` widens the neighbourhoods.
[[nodiscard]] BigInt least_safe_size(const Timeline& timeline, const Skeleton& skeleton,
                                     const BigInt& margin = 0);

/// Whether the open segments `a`-`b` and `c`-`d` cross at a single point.
[[nodiscard]] bool segments_cross(const Point& a, const Point& b, const Point& c, const Point& d);
/// Whether `point` lies strictly inside the triangle.
[[nodiscard]] bool lies_inside(const Point& point, const Point& a, const Point& b, const Point& c);

/// Throws Refuted unless the pattern follows the skeleton, and grows linearly if that has no face
/// and quadratically if it has.
void check_growth(Trajectory& trajectory, const GrowthProof& proof);

}  // namespace lifefate

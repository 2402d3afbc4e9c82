#pragma once

#include <vector>

#include "engine/objects/shape.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Splits a shape that repeats into as many objects as can each go on
/// alone just as they do together. So a bi-block is two blocks, but a pulsar is one object.
[[nodiscard]] std::vector<Shape> separate(const Shape& shape, const Orbit& orbit,
                                          const ShapeStepper& stepper, const Budget& budget);
/// The same by a walk on the plane, which is quicker for many cells or a long period.
[[nodiscard]] std::vector<Shape> separate(const Shape& shape, const Orbit& orbit,
                                          const ShapeStepper& stepper, const Timeline& timeline);

/// Runs any shape for `generations`, and groups the cells that it then has by which have had
/// anything to do with each other on the way.
[[nodiscard]] std::vector<Shape> families_after(const Shape& shape, std::int64_t generations,
                                                const ShapeStepper& stepper,
                                                const Timeline& timeline);

}  // namespace lifefate

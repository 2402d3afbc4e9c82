#pragma once

#include <vector>

#include "engine/objects/shape.hpp"

namespace lifefate {

/// Splits a shape that repeats every `period` generations into as many objects as can each go on
/// alone just as they do together. So a bi-block is two blocks, but a pulsar is one object.
[[nodiscard]] std::vector<Shape> separate(const Shape& shape, std::int64_t period,
                                          const ShapeStepper& stepper, const Budget& budget);

/// Runs any shape for `generations`, and groups the cells that it then has by which have had
/// anything to do with each other on the way.
[[nodiscard]] std::vector<Shape> families_after(const Shape& shape, std::int64_t generations,
                                                const ShapeStepper& stepper, const Budget& budget);

}  // namespace lifefate

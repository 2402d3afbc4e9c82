#pragma once

#include "engine/cells/pattern.hpp"

namespace lifefate {

/// The object that the live `cell` belongs to, for a person who points at it. That is the least
/// group around it that repeats alone with a short period, or else its island. Throws InputError if
/// the island is too large to list.
[[nodiscard]] Cells object_at(const Pattern& pattern, const Point& cell, const Budget& budget = {});

}  // namespace lifefate

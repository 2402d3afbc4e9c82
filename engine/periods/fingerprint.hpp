#pragma once

#include <cstdint>

#include "engine/cells/cells.hpp"
#include "engine/rules/grid.hpp"

namespace lifefate {

/// A hash of a shape that ignores its place and the alignment of its tree: the sum of aˣbʸ over the
/// cells, counted from the corner of their box, modulo 2^61 - 1. Equal fingerprints only propose.
[[nodiscard]] std::uint64_t fingerprint(const Cells& cells);

/// The fingerprint, and the place along the finite axes of `grid`, where a shift is no return.
[[nodiscard]] std::uint64_t phase_key(const Cells& cells, const Grid& grid);

}  // namespace lifefate

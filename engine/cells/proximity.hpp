#pragma once

#include "engine/cells/cells.hpp"

namespace lifefate {

/// The Chebyshev distance from `box` to the nearest of `cells`, or `most` if that is less.
[[nodiscard]] BigInt distance_to(const Cells& cells, const Box& box, BigInt most);

[[nodiscard]] inline bool has_cells_in(const Cells& cells, const Box& box) {
  return distance_to(cells, box, 1) == 0;
}

}  // namespace lifefate

#pragma once

#include "engine/analysis/timeline.hpp"

namespace lifefate {

/// The cycle that a pattern enters on a finite grid.
struct GridCycle {
  /// Its first generation.
  Moment start;
  /// The least time after which the cells are back in place.
  BigInt period;
  /// A time after which they are back in place or shifted around the torus.
  BigInt shape_period;
};

[[nodiscard]] GridCycle find_grid_cycle(const Timeline& timeline, const Cells& cells);

}  // namespace lifefate

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/cells/cells.hpp"

// A small pattern as a plain list, for work that is over sooner than a tree could be built.

namespace lifefate {

/// The cells (x + i, y) for each bit i that is set.
struct Strip {
  int x;
  int y;
  std::uint64_t bits;
};

/// No two hold the same cell.
using Strips = std::vector<Strip>;

[[nodiscard]] Cells cells_of(const Strips& strips);

/// The cells, counted from the corner of their box. Nothing if it has a side over `longest`.
[[nodiscard]] std::optional<Strips> strips_of(const Cells& cells, int longest);

}  // namespace lifefate

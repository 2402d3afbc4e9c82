#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/cells/cells.hpp"

// Recognising a place again after it has moved. A *patch* is the 32×32 cells whose top-left one is
// a given live cell, and is known by a hash.

namespace lifefate {

void for_each_patch(const Cells& cells, const Budget& budget,
                    const std::function<void(const Point& corner, const Leaf& patch)>& visit);

struct Patch {
  Point corner;
  std::uint64_t hash;
};

/// The patch with the most cells among those that start in `box`.
[[nodiscard]] std::optional<Patch> richest_patch(const Cells& cells, const Box& box,
                                                 const Budget& budget);

/// The corners of `count` leaves with cells, spread evenly among all of them.
[[nodiscard]] std::vector<Point> spread_places(const Cells& cells, int count);

/// The shift, of at most `reach`, by which most places of `cells` are found again in `later`.
[[nodiscard]] std::optional<Point> likely_shift(const Cells& cells, const Cells& later,
                                                const BigInt& reach, const Budget& budget);

}  // namespace lifefate

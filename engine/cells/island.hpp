#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/cells/strips.hpp"
#include "engine/platform/hashing.hpp"

namespace lifefate {

/// A box in small integers. `right` and `bottom` are just outside it.
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] Rect shifted(int dx, int dy) const {
    return {left + dx, top + dy, right + dx, bottom + dy};
  }
  [[nodiscard]] Rect joined(const Rect& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  /// The empty lines between the two, along the axis that has more. Below 0 if they overlap.
  [[nodiscard]] int gap_to(const Rect& other) const {
    return std::max(
        {other.left - right, left - other.right, other.top - bottom, top - other.bottom});
  }
};

/// A few cells as a bitmap that is no larger than their box, whose corner is (x, y).
struct Island {
  static constexpr int kLongestSide = 60;
  using Rows = std::vector<std::uint64_t>;

  int x = 0;
  int y = 0;
  int width = 0;
  Rows rows{};

  [[nodiscard]] Rect box() const { return {x, y, x + width, y + static_cast<int>(rows.size())}; }
  /// Adds the cells to `strips`, moved by (dx, dy).
  void append_to(Strips& strips, int dx = 0, int dy = 0) const;
};

[[nodiscard]] inline std::uint64_t hash_of(const Island::Rows& rows) {
  std::uint64_t hash = 0;
  for (const std::uint64_t bits : rows) hash = mix(hash, bits);
  return hash;
}

/// Nothing if a side would pass Island::kLongestSide.
[[nodiscard]] std::optional<Island> united(const Island& a, const Island& b);

/// Whether a cell of `a` is within `distance`, which is 2 at most, of one of `b`, once that is
/// moved by (dx, dy).
[[nodiscard]] bool touch(const Island& a, const Island& b, int dx, int dy, int distance);

}  // namespace lifefate

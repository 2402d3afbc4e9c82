#pragma once

#include <string>
#include <vector>

#include "engine/core/pattern.hpp"

namespace lifefate {

/// A place that a comment names: `Input A at (3, 4)`, which is a switch, or `Output at (5, 6)`.
struct Mark {
  std::string label;
  Point cell;
  bool is_switch;
};

/// None on a bounded grid, where the cells may have been moved.
[[nodiscard]] std::vector<Mark> marks_of(const Pattern& pattern);

}  // namespace lifefate

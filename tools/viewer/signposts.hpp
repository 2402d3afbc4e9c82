#pragma once

#include <string>
#include <vector>

#include "engine/cells/pattern.hpp"

namespace lifefate {

/// A place that a comment names: `Input A at (3, 4)`, which is a switch, or `Output at (5, 6)`.
struct Signpost {
  std::string label;
  Point cell;
  bool is_switch;

  [[nodiscard]] bool is_output() const { return label.starts_with("Output"); }
  /// A stream of period 30 through the place always has a cell in this.
  [[nodiscard]] Box area() const { return box_around(cell, 4); }
};

/// None on a bounded grid, where loading may have moved the cells. After generation 0 it is too
/// late to switch anything.
[[nodiscard]] std::vector<Signpost> signposts_of(const Pattern& pattern);

void shift_signposts(Notes& notes, const Point& by);
void drop_signposts(Notes& notes);

}  // namespace lifefate

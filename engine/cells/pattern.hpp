#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/cells/cells.hpp"
#include "engine/rules/rule.hpp"

namespace lifefate {

/// What a file says about its pattern in words. The text may hold any bytes but line ends.
struct Notes {
  std::string name;
  std::string author;
  std::vector<std::string> comments;

  friend bool operator==(const Notes&, const Notes&) = default;
};

/// Cells under a rule at a generation: a value that no engine owns. On a bounded grid the cells lie
/// inside it.
struct Pattern {
  Cells cells{};
  Rule rule{};
  BigInt generation{};
  Notes notes{};
};

/// Which neighbours of `cell` are alive, as the bits of a ring, looking round a torus.
[[nodiscard]] unsigned ring_at(const Pattern& pattern, const Point& cell);

}  // namespace lifefate

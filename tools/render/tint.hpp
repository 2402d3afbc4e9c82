#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/verify/statistics.hpp"

namespace lifefate {

/// Cells that are shown in a colour of their own, with their label in the legend.
struct Tint {
  std::string label;
  /// Without one, that of a live cell.
  std::optional<unsigned> rgb;
  Cells cells;
};

/// One for each period. When the colours run out, the last takes all that are left.
[[nodiscard]] std::vector<Tint> period_tints(const Statistics::Rotor& rotor, const Budget& budget);

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/analysis/check/mover.hpp"
#include "engine/analysis/fate.hpp"

// What only a walk through every phase can tell. Each gives nothing if that walk is too long.

namespace lifefate {

/// Whether walking `cells` through `period` generations takes no more than a few seconds.
[[nodiscard]] bool is_walkable(const Cells& cells, const BigInt& period);

/// The least and greatest population of movers that have parted.
[[nodiscard]] std::optional<PopulationRange> population_range(const Timeline& timeline,
                                                              const std::vector<Mover>& movers);

/// The canonical apgcode of a mover taken whole, or its `ov_` form if it would pass `longest`.
[[nodiscard]] std::optional<std::string> whole_apgcode(const Timeline& timeline, const Mover& mover,
                                                       std::size_t longest);

}  // namespace lifefate

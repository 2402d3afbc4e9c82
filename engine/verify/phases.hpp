#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/certificate/fate.hpp"
#include "engine/certificate/mover.hpp"
#include "engine/timeline/timeline.hpp"

// What only a walk through every phase can tell. Each gives nothing if that walk is too long.

namespace lifefate {

/// The work of a walk through `period` generations, counted in cells.
[[nodiscard]] BigInt cost_of_walk(const BigInt& population, const BigInt& period);

/// Whether a walk through the mover's phases would be slow, and far slower than a jump over them.
[[nodiscard]] bool is_giant(const Mover& mover);

/// Whether walking `cells` through `period` generations takes no more than a few seconds.
[[nodiscard]] bool is_walkable(const Cells& cells, const BigInt& period);

/// The least and greatest population of movers that have parted.
[[nodiscard]] std::optional<PopulationRange> population_range(const Timeline& timeline,
                                                              const std::vector<Mover>& movers);

/// The `ov_` form of a mover's apgcode, if `most_jumps` show that every phase would pass `longest`.
[[nodiscard]] std::optional<std::string> oversized_apgcode(const Timeline& timeline,
                                                           const Mover& mover, std::size_t longest,
                                                           int most_jumps);

/// The canonical apgcode of a mover taken whole, or its `ov_` form if it would pass `longest`.
[[nodiscard]] std::optional<std::string> whole_apgcode(const Timeline& timeline, const Mover& mover,
                                                       std::size_t longest);

}  // namespace lifefate

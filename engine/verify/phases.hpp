#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/certificate/fate.hpp"
#include "engine/certificate/mover.hpp"
#include "engine/timeline/timeline.hpp"

// What only a walk through every phase can tell.

namespace lifefate {

/// The work of a walk through `period` generations, counted in cells.
[[nodiscard]] BigInt cost_of_walk(const BigInt& population, const BigInt& period);

/// Whether a walk through the mover's phases takes no more than a few seconds, and not far longer
/// than a jump over them. With `is_thorough` it may take minutes.
[[nodiscard]] bool is_walkable(const Mover& mover, bool is_thorough);

/// The least and greatest population of movers that have parted.
[[nodiscard]] std::optional<PopulationRange> population_range(const Timeline& timeline,
                                                              const std::vector<Mover>& movers);

/// The `ov_` form of a mover's apgcode, if `most_jumps` show that every phase would pass `longest`.
[[nodiscard]] std::optional<std::string> oversized_apgcode(const Timeline& timeline,
                                                           const Mover& mover, std::size_t longest,
                                                           int most_jumps);

/// The canonical apgcode of a mover taken whole, or its `ov_` form if it would pass `longest`. No
/// phase has under `least_population` cells.
[[nodiscard]] std::string whole_apgcode(const Timeline& timeline, const Mover& mover,
                                        std::size_t longest, const BigInt& least_population = 0);

}  // namespace lifefate

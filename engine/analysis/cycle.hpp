#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/analysis/timeline.hpp"

namespace lifefate {

/// A pattern that repeats as a whole: from `start` on, every `period` generations it is the same
/// cells moved by `displacement`. No shorter period does that.
struct Cycle {
  Moment start;
  BigInt period;
  Point displacement;
};

/// The primes that divide `number`, by trial division.
[[nodiscard]] std::vector<BigInt> prime_factors(BigInt number, const Budget& budget);

/// Looks for a period of up to `steps`² at `moment` with baby steps and giant steps, on a grid that
/// is not finite. `moment` moves on to the last generation looked at.
[[nodiscard]] std::optional<Cycle> search_cycle(Timeline& timeline, Moment& moment,
                                                std::int64_t steps);

/// The same cycle from its first generation. `origin` is a moment no later than that.
[[nodiscard]] Cycle from_its_start(const Timeline& timeline, const Moment& origin, Cycle cycle);

/// The cycle that `origin` enters on a finite grid, from its first generation. A shifted copy is no
/// return there, so the displacement is zero.
[[nodiscard]] Cycle cycle_on_finite_grid(const Timeline& timeline, const Moment& origin);

}  // namespace lifefate

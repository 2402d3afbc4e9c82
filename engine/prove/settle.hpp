#pragma once

#include <functional>
#include <vector>

#include "engine/soups/small_run.hpp"

// The fast path for ordinary soups. Whether it succeeds depends on the cells alone.

namespace lifefate {

/// Runs a small pattern until it is plain ash, and returns that. Null if it is anything unusual, or
/// if `max_generations` comes first: the general prover must then decide. `on_look` is called at
/// the start too.
[[nodiscard]] const std::vector<SmallRun::Part>* settle(SmallRun& run, const Bitmaps& bitmaps,
                                                        const BigInt& max_generations,
                                                        const Budget& budget,
                                                        const std::function<void()>& on_look = {});

}  // namespace lifefate

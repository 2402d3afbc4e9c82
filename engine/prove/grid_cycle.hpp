#pragma once

#include <optional>

#include "engine/verify/checker.hpp"

namespace lifefate {

/// Proves the cycle that a pattern enters on a finite grid. False if `limit` generations pass
/// first.
[[nodiscard]] bool prove_grid_cycle(Checker& checker, const std::optional<BigInt>& limit);

}  // namespace lifefate

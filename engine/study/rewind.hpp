#pragma once

#include "engine/api/solver.hpp"

namespace lifefate {

/// A pattern of separate periodic objects, each moved back along its own path. Running it
/// forward gives `pattern`, which has been checked. Its generation stops at 0, or at 1 if the
/// background needs that. Throws InputError, which says where, if a part is not periodic or two
/// would have met.
[[nodiscard]] Pattern rewind(Solver& solver, const Pattern& pattern, const BigInt& generations,
                             const Budget& budget = {});

}  // namespace lifefate

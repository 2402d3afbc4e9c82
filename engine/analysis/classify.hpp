#pragma once

#include <optional>
#include <string>

#include "engine/analysis/fate.hpp"
#include "engine/universe/universe.hpp"

namespace lifefate {

struct ClassifyOptions {
  /// The pattern is not run past this generation in search of a proof.
  std::optional<BigInt> max_generations{};
};

/// Proves what becomes of `pattern`, or returns `unknown` when a budget ends. Throws Interrupted.
[[nodiscard]] Fate classify(Universe& universe, const Pattern& pattern,
                            const ClassifyOptions& options = {}, const Budget& budget = {});

/// The canonical apgcode of a pattern that is periodic as it stands, however long. Throws
/// InputError for any other pattern, and BudgetError if the budget ends first.
[[nodiscard]] std::string apgcode_of(Universe& universe, const Pattern& pattern,
                                     const Budget& budget = {});

}  // namespace lifefate

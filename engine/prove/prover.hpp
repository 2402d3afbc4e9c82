#pragma once

#include <functional>
#include <optional>

#include "engine/prove/frontier.hpp"
#include "engine/soups/small_run.hpp"

namespace lifefate {

struct ProofAids {
  /// If given, a small pattern is tried there first. It is for the same rule.
  SmallRun* small_run = nullptr;
  /// Tried first, and never trusted.
  std::optional<BigInt> period{};
  /// Told of the pattern after each round that found no proof.
  std::function<void(const Moment&)> after_round{};
};

/// Tries the strategies in rounds, doubling the generation from one to the next, and returns once
/// the checker has accepted a proof. Throws BudgetError if there is none in time. It reads the
/// clock only for the turns of hints.
void prove(Frontier& frontier, const ProofAids& aids = {});

}  // namespace lifefate

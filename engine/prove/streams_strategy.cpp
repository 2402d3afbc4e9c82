#include <algorithm>

#include "engine/prove/period_trial.hpp"
#include "engine/prove/strategies.hpp"
#include "engine/prove/stream_match.hpp"

namespace lifefate {

std::function<bool(const BigInt&)> streams_strategy(Frontier& frontier) {
  return [&frontier, tried = frontier.hinted_periods,
          streams = std::optional<StreamMatch>{}](const BigInt& generations) mutable {
    constexpr int kSnapshots = 4;
    constexpr std::size_t kMostGuesses = 6;
    const Moment& now = frontier.now();
    // A machine that is fed by streams takes at least as long as a ship needs to cross it.
    const bool is_time = is_large(frontier.start) && frontier.timeline.rule().grid().is_plane() &&
                         tried.size() < kMostGuesses &&
                         generations >= frontier.start.box().longer_side() / 2 &&
                         generations % (kSnapshots * 4) == 0 && now.generation % 4 == 0;
    if (is_time && !streams)
      streams.emplace(frontier.timeline, frontier.checker.catalogue(), frontier.start);
    if (!is_time || !streams->has_streams()) {
      frontier.explore(generations);
      return false;
    }
    for (int snapshot = 0;
         snapshot < kSnapshots && (snapshot == 0 || frontier.may_run_to(now.generation + 1));
         ++snapshot) {
      frontier.explore(generations / kSnapshots);
      for (const BigInt& period : streams->periods_from(now)) {
        if (std::ranges::count(tried, period) > 0) continue;
        tried.push_back(period);
        if (!frontier.may_run_to(period)) continue;
        const Trial trial = try_period(frontier.checker, 0, period, std::nullopt);
        if (trial.is_proved) return true;
        if (trial.is_close) frontier.close_periods.push_back(period);
      }
    }
    return false;
  };
}

}  // namespace lifefate

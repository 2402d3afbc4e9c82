#include "engine/periods/window_guess.hpp"
#include "engine/prove/period_trial.hpp"
#include "engine/prove/strategies.hpp"

namespace lifefate {

bool prove_by_windows(Frontier& frontier) {
  constexpr int kMostGuesses = 6;
  const auto& [generation, cells] = frontier.now();
  WindowGuess windows{frontier.timeline, cells};
  for (int guesses = 0; guesses < kMostGuesses; ++guesses) {
    const std::optional<WindowGuess::Return> guess = windows.next();
    if (!guess) break;
    const auto& [period, shift] = *guess;
    const Trial trial = frontier.may_run_to(period)
                            ? try_period(frontier.checker, generation, period, shift)
                            : Trial{};
    if (trial.is_proved) return true;
    if (trial.is_close) {
      frontier.close_periods.push_back(period);
      // A spark has died by now, and a window on it would never return.
      if (try_period(frontier.checker, generation + period, period, shift).is_proved) return true;
    }
    windows.learn_from(trial.mismatch);
  }
  return false;
}

Strategy close_period_strategy(Frontier& frontier) {
  return [&frontier, tries_left = 2]() mutable {
    const std::vector<BigInt>& periods = frontier.close_periods;
    const BigInt& generation = frontier.now().generation;
    return !periods.empty() && periods.back() <= generation && tries_left-- > 0 &&
           try_period(frontier.checker, generation, periods.back(), std::nullopt).is_proved;
  };
}

}  // namespace lifefate

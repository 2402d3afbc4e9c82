#include "engine/prove/hints.hpp"

#include <algorithm>
#include <tuple>

namespace lifefate {
namespace {

constexpr double kFirstTurnSeconds = 8;
constexpr double kMostShareOfFirstTurn = 0.4;
constexpr double kShareBetweenTurns = 0.25;

}  // namespace

Hints::Hints(Checker& checker) : checker_{checker}, turn_seconds_{kFirstTurnSeconds} {
  if (const std::optional<double>& allowed = checker.timeline().budget().allowed_seconds()) {
    turn_seconds_ = *allowed * kMostShareOfFirstTurn;
  }
}

bool Hints::take_turn(std::vector<BigInt>& close) {
  const Budget& budget = checker_.timeline().budget();
  if (waiting_.empty() || budget.elapsed_seconds() < next_turn_) return false;
  const Budget turn{budget, turn_seconds_};
  while (!waiting_.empty()) {
    const BigInt period = waiting_.front();
    waiting_.pop_front();
    try {
      std::ignore = checker_.trajectory().at(period, turn);
    } catch (const BudgetError& error) {
      if (error.resource() != Resource::kTime) {
        checker_.timeline().universe().forget_if_large();
        continue;
      }
      waiting_.push_back(period);
      next_turn_ = budget.elapsed_seconds() + turn_seconds_ * kShareBetweenTurns;
      turn_seconds_ *= 2;
      return false;
    } catch (const InputError&) {
      continue;  // The pattern would pass the limit on its size.
    }
    const Trial trial = try_period(checker_, 0, period, std::nullopt);
    if (trial.is_proved) return true;
    if (trial.is_close) close.push_back(period);
  }
  return false;
}

}  // namespace lifefate

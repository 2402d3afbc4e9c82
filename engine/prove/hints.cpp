#include <deque>
#include <tuple>

#include "engine/prove/period_trial.hpp"
#include "engine/prove/strategies.hpp"

namespace lifefate {
namespace {

constexpr double kFirstTurnSeconds = 8;
constexpr double kMostShareOfFirstTurn = 0.4;
constexpr double kShareBetweenTurns = 0.25;

// A wrong hint may take for ever to run, so hints get turns of limited time, with the rest of the
// search in between. HashLife keeps what it has computed, so a turn goes on about where the last
// one ended.
class Hints {
 public:
  explicit Hints(Frontier& frontier) : frontier_{frontier} {
    if (const std::optional<double>& allowed = frontier.timeline.budget().allowed_seconds()) {
      turn_seconds_ = *allowed * kMostShareOfFirstTurn;
    }
  }

  bool operator()() {
    const Budget& budget = frontier_.timeline.budget();
    while (taken_ < frontier_.hinted_periods.size())
      waiting_.push_back(frontier_.hinted_periods[taken_++]);
    if (waiting_.empty() || budget.elapsed_seconds() < next_turn_) return false;
    const Budget turn{budget, turn_seconds_};
    while (!waiting_.empty()) {
      const BigInt period = waiting_.front();
      waiting_.pop_front();
      try {
        std::ignore = frontier_.checker.trajectory().at(period, turn);
      } catch (const BudgetError& error) {
        if (error.resource() != Resource::kTime) {
          frontier_.universe.forget();
          continue;
        }
        waiting_.push_back(period);
        next_turn_ = budget.elapsed_seconds() + turn_seconds_ * kShareBetweenTurns;
        turn_seconds_ *= 2;
        return false;
      } catch (const InputError&) {
        continue;  // The pattern would pass the limit on its size.
      }
      const Trial trial = try_period(frontier_.checker, 0, period, std::nullopt);
      if (trial.is_proved) return true;
      if (trial.is_close) frontier_.close_periods.push_back(period);
    }
    return false;
  }

 private:
  Frontier& frontier_;
  std::size_t taken_ = 0;
  std::deque<BigInt> waiting_;
  double turn_seconds_ = kFirstTurnSeconds;
  double next_turn_ = 0;
};

}  // namespace

Strategy hints_strategy(Frontier& frontier) { return Hints{frontier}; }

}  // namespace lifefate

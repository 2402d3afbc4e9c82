#pragma once

#include <functional>
#include <optional>

#include "engine/universe/universe.hpp"

namespace lifefate {

/// The cells at one generation, counted from the input as given.
struct Moment {
  BigInt generation;
  Cells cells;
};

/// What every proof works with: a rule, the means to run it, and the budget.
class Timeline {
 public:
  Timeline(Universe& universe, Rule rule, const Budget& budget,
           std::optional<BigInt> max_generations)
      : universe_{universe},
        rule_{std::move(rule)},
        budget_{budget},
        max_generations_{std::move(max_generations)} {}

  /// Runs any cells, for any time.
  [[nodiscard]] Cells advance(const Cells& cells, const BigInt& generations) const {
    budget_.check();
    return universe_.advance(cells, rule_, generations, budget_);
  }
  [[nodiscard]] Moment advance(const Moment& moment, const BigInt& generations) const {
    return {moment.generation + generations, advance(moment.cells, generations)};
  }

  /// Every cell that is alive in one of the first `generations`, which are walked one by one.
  [[nodiscard]] Cells envelope(Cells cells, const BigInt& generations) const;

  /// Runs the pattern itself further into the unknown, by `generations` or as far as the budget of
  /// generations allows. Throws BudgetError if `moment` is at that limit already.
  [[nodiscard]] Moment explore(const Moment& moment, BigInt generations);
  [[noreturn]] void throw_out_of_generations() const;
  /// The latest generation that `explore` has returned.
  [[nodiscard]] const BigInt& furthest() const { return furthest_; }

  /// The first moment from `from` to `last` at which `holds`, which must hold at `last` and, once
  /// it holds, hold on. `advance` moves a state on; a state has a `generation`.
  template <class State, class Advance, class Holds>
  [[nodiscard]] static State first_where(State from, const BigInt& last, const Advance& advance,
                                         const Holds& holds) {
    if (holds(from)) return from;
    // Steps of falling powers of two keep HashLife's results aligned in time.
    for (int bit = (last - from.generation).bit_length() - 1; bit >= 0; --bit) {
      const BigInt step = BigInt::power_of_two(bit);
      if (from.generation + step >= last) continue;
      if (State later = advance(from, step); !holds(later)) from = std::move(later);
    }
    return advance(from, 1);
  }

  [[nodiscard]] Universe& universe() const { return universe_; }
  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] const std::optional<BigInt>& max_generations() const { return max_generations_; }

 private:
  Universe& universe_;
  Rule rule_;
  const Budget& budget_;
  std::optional<BigInt> max_generations_;
  BigInt furthest_;
};

}  // namespace lifefate

#pragma once

#include <deque>

#include "engine/prove/period_trial.hpp"

namespace lifefate {

/// Periods that a user or a file has named, which are tried from generation 0. A wrong one may take
/// for ever to run, so they get turns of limited time, with the rest of the search in between.
/// HashLife keeps what it has computed, so a turn goes on about where the last one ended.
class Hints {
 public:
  explicit Hints(Checker& checker);

  void add(const BigInt& period) { waiting_.push_back(period); }
  /// If it is their turn, tries them. Adds to `close` those that nearly hold. True once one is
  /// proved.
  [[nodiscard]] bool take_turn(std::vector<BigInt>& close);

 private:
  Checker& checker_;
  std::deque<BigInt> waiting_;
  double turn_seconds_;
  double next_turn_ = 0;
};

}  // namespace lifefate

#pragma once

#include "engine/numbers/big_int.hpp"

namespace lifefate {

/// Tells a replicator by its population, which stalls and surges as the generation doubles. All
/// that has a proof comes to grow steadily, if at all. It only ever makes a soup `unknown` sooner.
class SurgeWatch {
 public:
  /// True at the second surge. Other generations than twice the last one begin anew.
  bool is_erratic_after(const BigInt& generation, const BigInt& population) {
    if (generation < kFirstGeneration || generation != generation_ * 2) *this = {};
    const double gain = (population - population_).to_double();
    // Linear growth gains twice as much in each doubling, and quadratic growth never stalls.
    const bool surges = gain > 2.4 * gain_ && gain > population.to_double() / 3;
    if (looks_ >= 2 && surges && !is_surging_) ++surges_;
    is_surging_ = looks_ >= 2 && surges;
    ++looks_;
    generation_ = generation;
    population_ = population;
    gain_ = gain;
    return surges_ >= 2;
  }

 private:
  static constexpr int kFirstGeneration = 8192;

  BigInt generation_;
  BigInt population_;
  double gain_ = 0;
  int looks_ = 0;
  int surges_ = 0;
  bool is_surging_ = false;
};

}  // namespace lifefate

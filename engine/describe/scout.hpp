#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/timeline/timeline.hpp"
#include "engine/universe/universe.hpp"

namespace lifefate {

/// A pattern's measures at one generation.
struct Sample {
  BigInt generation;
  BigInt population;
  /// The longer side of its box.
  BigInt side;
};

/// Samples a pattern that has no proof yet, for an estimate. Slow growth and sawtooths show only
/// over many doublings, so once the pattern is old it runs ahead of the search, with a small share
/// of the work that the engines count.
class Scout {
 public:
  /// `universe` is the one that runs the timeline.
  Scout(const Universe& universe, const Timeline& timeline, const Cells& start,
        std::optional<BigInt> max_generations);

  void keep_up_with(const Moment& now);

  /// In order of time, from generation 0.
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  /// The lowest points of some deep falls in the population.
  [[nodiscard]] const std::vector<Sample>& valleys() const { return valleys_; }

 private:
  [[nodiscard]] std::uint64_t work_counted() const;
  [[nodiscard]] Moment jump(const Moment& from, const BigInt& generation);
  void take(const Moment& moment);
  void descend(Moment before, Moment lowest, BigInt after);

  const Universe& universe_;
  const Timeline& timeline_;
  std::optional<BigInt> max_generations_;
  std::uint64_t work_at_start_;
  std::uint64_t own_work_ = 0;
  std::uint64_t rounds_ = 0;
  Moment before_last_;
  Moment last_;
  std::vector<Sample> samples_;
  std::vector<Sample> valleys_;
};

}  // namespace lifefate

#include "engine/describe/scout.hpp"

#include <algorithm>
#include <utility>

namespace lifefate {
namespace {

// Nearly all that has a proof gets it sooner than this many times its size, and is left in peace.
constexpr std::int64_t kOldAge = 4096;
constexpr int kMostDoublings = 100;
constexpr std::size_t kMostValleys = 3;
constexpr std::uint64_t kLeastAllowance = 1U << 15U;

Sample sample_of(const Moment& moment) {
  return {moment.generation, moment.cells.population(), moment.cells.box().longer_side()};
}

}  // namespace

Scout::Scout(const Universe& universe, const Timeline& timeline, const Cells& start,
             std::optional<BigInt> max_generations)
    : universe_{universe},
      timeline_{timeline},
      max_generations_{std::move(max_generations)},
      work_at_start_{work_counted()},
      before_last_{0, start},
      last_{before_last_},
      samples_{sample_of(last_)} {}

std::uint64_t Scout::work_counted() const {
  const Plane::Stats stats = universe_.stats();
  return stats.hashlife.results + stats.tile_visits;
}

Moment Scout::jump(const Moment& from, const BigInt& generation) {
  const std::uint64_t before = work_counted();
  Moment later = timeline_.advance(from, generation - from.generation);
  own_work_ += std::max(work_counted(), before) - before + later.cells.tree().quad_count();
  return later;
}

void Scout::take(const Moment& moment) {
  samples_.push_back(sample_of(moment));
  before_last_ = std::exchange(last_, moment);
}

// Narrows three generations, of which the middle one has the fewest cells.
void Scout::descend(Moment before, Moment lowest, BigInt after) {
  constexpr int kCloseEnough = 64;
  while (after - before.generation > kCloseEnough) {
    const BigInt left = lowest.generation - before.generation;
    const BigInt right = after - lowest.generation;
    // Powers of two keep HashLife's results of use.
    const BigInt step = BigInt::power_of_two((std::max(left, right) - 1).bit_length() - 1);
    Moment probe = left > right ? jump(before, before.generation + step)
                                : jump(lowest, lowest.generation + step);
    if (probe.cells.population() < lowest.cells.population()) std::swap(probe, lowest);
    if (probe.generation < lowest.generation) {
      before = std::move(probe);
    } else {
      after = probe.generation;
    }
  }
  valleys_.push_back(sample_of(lowest));
}

void Scout::keep_up_with(const Moment& now) {
  if (now.generation > last_.generation) take(now);
  if (now.generation < (samples_.front().side + 16) * kOldAge) return;
  const std::uint64_t all_work = std::max(work_counted(), work_at_start_) - work_at_start_;
  const std::uint64_t allowance = all_work / 8 + kLeastAllowance * ++rounds_;
  while (own_work_ < allowance && last_.generation.bit_length() <= kMostDoublings) {
    const BigInt next = last_.generation + BigInt::power_of_two(last_.generation.bit_length() - 3);
    if (max_generations_ && next > *max_generations_) return;
    const Moment later = jump(last_, next);
    const BigInt& low = last_.cells.population();
    const bool is_valley = low * 5 < before_last_.cells.population() * 4 &&
                           low < later.cells.population() &&
                           before_last_.cells.population() > samples_.front().population * 4;
    if (is_valley && valleys_.size() < kMostValleys) descend(before_last_, last_, next);
    take(later);
  }
}

}  // namespace lifefate

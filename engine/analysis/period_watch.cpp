#include "engine/analysis/period_watch.hpp"

#include <utility>

#include "engine/analysis/prove/cycle.hpp"
#include "engine/analysis/prove/fingerprint.hpp"
#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kMostRememberedFrames = 1U << 16U;

bool is_easy_to_factor(const BigInt& time) {
  return time > 0 && time.bit_length() - time.lowest_bit() <= 40;
}

}  // namespace

void PeriodWatch::see(const Timeline& timeline, const Moment& frame) {
  // A frame seen twice would push out the one that the search for the end starts from.
  if (repeat_ || (last_ && last_->generation == frame.generation)) return;
  if (seen_at_.size() == kMostRememberedFrames) seen_at_.clear();
  BigInt& seen_at =
      seen_at_.try_emplace(phase_key(frame.cells, timeline.rule().grid()), frame.generation)
          .first->second;
  const BigInt time = frame.generation - std::exchange(seen_at, frame.generation);
  std::optional<Mover> repeat;
  if (frame.cells.empty()) {
    repeat = Mover{};
  } else if (is_easy_to_factor(time)) {
    repeat = mover_with_period(timeline, frame.cells, time);
  }

  if (repeat && repeat->period == 1 && repeat->displacement == Point{}) {
    // A still life is recognised in its second frame, so it began after the one before the last.
    const auto advance = [&](const Moment& from, const BigInt& generations) {
      return timeline.advance(from, generations);
    };
    const auto is_final = [&](const Moment& moment) {
      return same_cells(moment.cells, frame.cells, timeline.budget());
    };
    still_since_ = Timeline::first_where(before_last_.value_or(last_.value_or(frame)),
                                         frame.generation, advance, is_final)
                       .generation;
  }
  repeat_ = std::move(repeat);
  before_last_ = std::exchange(last_, frame);
}

}  // namespace lifefate

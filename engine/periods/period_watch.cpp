#include "engine/periods/period_watch.hpp"

#include <utility>

#include "engine/cells/cell_algebra.hpp"
#include "engine/periods/cycle.hpp"
#include "engine/periods/fingerprint.hpp"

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
    Moment changing = before_last_.value_or(last_.value_or(frame));
    const auto is_final = [&](const BigInt& generation) {
      Moment later = timeline.advance(changing, generation - changing.generation);
      if (same_cells(later.cells, frame.cells, timeline.budget())) return true;
      changing = std::move(later);
      return false;
    };
    still_since_ = first_generation_where(changing.generation, frame.generation, is_final);
  }
  repeat_ = std::move(repeat);
  before_last_ = std::exchange(last_, frame);
}

}  // namespace lifefate

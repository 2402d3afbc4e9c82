#include "engine/soups/small_run.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

namespace lifefate {
namespace {

// A ship that the rest could reach sooner than this is run with it.
constexpr int kShortestSpan = 2 * SmallField::kStride;
// Pieces of one oscillator may be this far apart in some phase.
constexpr int kWidestInnerGap = 6;
constexpr std::size_t kMostIslands = 2000;

// Rounded down, since a part can be followed back in time.
int periods_until(const SmallRun::Part& part, int generation) {
  const auto [periods, rest] = std::div(generation - part.generation, part.shape->period);
  return rest < 0 ? periods - 1 : periods;
}

// The box of a part during the period that it is in at `generation`.
Rect box_during_period(const SmallRun::Part& part, int generation) {
  const SmallRun::Periodic& shape = *part.shape;
  const int periods = periods_until(part, generation);
  return shape.envelope.box().shifted(part.x + periods * shape.dx, part.y + periods * shape.dy);
}

// Cells, and how far they are moved.
struct Phase {
  const Bitmap& cells;
  int x;
  int y;
};

Phase phase_at(const SmallRun::Part& part, int generation) {
  const SmallRun::Periodic& shape = *part.shape;
  const int periods = periods_until(part, generation);
  const int phase = generation - part.generation - periods * shape.period;
  return {shape.phases[static_cast<std::size_t>(phase)], part.x + periods * shape.dx,
          part.y + periods * shape.dy};
}

}  // namespace

bool SmallRun::start(const Bitmaps& bitmaps) {
  index_.forget_if_large();
  return lay_out(bitmaps);
}

bool SmallRun::lay_out(const Bitmaps& bitmaps) {
  Rect box;
  for (const Bitmap& bitmap : bitmaps) box = box.joined(bitmap.box());
  if (std::max(box.right - box.left, box.bottom - box.top) > kLongestSide) return false;
  origin_ = {(SmallField::kWidth - box.left - box.right) / 2,
             (SmallField::kHeight - box.top - box.bottom) / 2};
  generation_ = 0;
  ships_.clear();
  field_.clear();
  return std::ranges::all_of(
      bitmaps, [&](const Bitmap& bitmap) { return field_.toggle(bitmap, origin_.x, origin_.y); });
}

int SmallRun::population() const {
  int population = field_.population();
  for (const Part& ship : ships_) {
    for (const std::uint64_t row : phase_at(ship, generation_).cells.rows)
      population += std::popcount(row);
  }
  return population;
}

Bitmap SmallRun::cells_now(const Part& part) const {
  const auto [cells, x, y] = phase_at(part, generation_);
  return {cells.x + x - origin_.x, cells.y + y - origin_.y, cells.width, cells.rows};
}

bool SmallRun::toggle(const Part& part) {
  const Phase phase = phase_at(part, generation_);
  return field_.toggle(phase.cells, phase.x, phase.y);
}

// The empty lines that there will always be between a ship and a box.
int SmallRun::clearance(const Part& ship, const Rect& rest) const {
  const Rect box = box_during_period(ship, generation_);
  const int dx = ship.shape->dx;
  const int dy = ship.shape->dy;
  return std::max({dx >= 0 ? box.left - rest.right : 0, dx <= 0 ? rest.left - box.right : 0,
                   dy >= 0 ? box.top - rest.bottom : 0, dy <= 0 ? rest.top - box.bottom : 0});
}

// Of one velocity, they are as they were again after both periods.
bool SmallRun::fly_apart(const Part& a, const Part& b) const {
  const int period = std::lcm(a.shape->period, b.shape->period);
  for (int generation = generation_; generation < generation_ + period; ++generation) {
    const Phase first = phase_at(a, generation);
    const Phase second = phase_at(b, generation);
    if (touch(first.cells, second.cells, second.x - first.x, second.y - first.y, touching_))
      return false;
  }
  return true;
}

// Each ship stays in a box that glides at its velocity: that of this period, the last and the next.
// So they touch only if the ray of their relative motion meets a box, and an axis or the ray's own
// normal would part the two.
bool SmallRun::never_touch(const Part& a, const Part& b) const {
  const auto gliding_box = [&](const Part& ship) {
    const Rect box = box_during_period(ship, generation_);
    return box.joined(box.shifted(-ship.shape->dx, -ship.shape->dy))
        .joined(box.shifted(ship.shape->dx, ship.shape->dy));
  };
  const Rect first = gliding_box(a);
  const Rect second = gliding_box(b);
  // The shifts of `b` that bring it too near to `a` lie strictly inside this.
  const Rect near{first.left - second.right - touching_, first.top - second.bottom - touching_,
                  first.right - second.left + touching_, first.bottom - second.top + touching_};
  const std::int64_t dx = b.shape->dx * a.shape->period - a.shape->dx * b.shape->period;
  const std::int64_t dy = b.shape->dy * a.shape->period - a.shape->dy * b.shape->period;
  if ((dx <= 0 && near.left >= 0) || (dx >= 0 && near.right <= 0) || (dy <= 0 && near.top >= 0) ||
      (dy >= 0 && near.bottom <= 0)) {
    return true;
  }
  if (dx == 0 && dy == 0) return fly_apart(a, b);
  const auto [least, most] =
      std::minmax({dx * near.top - dy * near.left, dx * near.top - dy * near.right,
                   dx * near.bottom - dy * near.left, dx * near.bottom - dy * near.right});
  return least > 0 || most < 0;
}

bool SmallRun::set_aside(const SmallField::Place& cell, const Budget& budget) {
  const std::optional<Bitmap> island = field_.island_at(cell, Bitmap::kLongestSide);
  const Periodic* const shape = island ? index_.look_up(*island, budget) : nullptr;
  if (shape == nullptr || !shape->moves()) return false;
  const Part ship{shape, island->x, island->y, generation_};
  const auto is_apart = [&](const Part& other) { return never_touch(ship, other); };
  if (!std::ranges::all_of(ships_, is_apart) || !toggle(ship)) return false;
  ships_.push_back(ship);
  return true;
}

// The field's cells spread at the speed of light at most.
bool SmallRun::advance(int generations) {
  for (const int end = generation_ + generations; generation_ < end;) {
    int span = end - generation_;
    if (!ships_.empty() && extent()) {
      const Rect rest = extent().value().box;
      const auto nearest = std::ranges::min_element(
          ships_, {}, [&](const Part& ship) { return clearance(ship, rest); });
      const int safe = (clearance(*nearest, rest) - touching_) / reach_;
      if (safe < kShortestSpan) {
        if (!toggle(*nearest)) return false;
        ships_.erase(nearest);
        continue;
      }
      span = std::min(span, safe - safe % SmallField::kStride);
    }
    if (!field_.advance(span)) return false;
    generation_ += span;
  }
  return true;
}

// Until each island rests, and no two envelopes touch.
bool SmallRun::join_neighbours(const Budget& budget) {
  const auto part_for = [&](const Bitmap& island) {
    const Periodic* const shape = index_.look_up(island, budget);
    return Part{shape != nullptr && !shape->moves() ? shape : nullptr, island.x, island.y,
                generation_};
  };
  const auto belong_together = [&](std::size_t i, std::size_t j) {
    const Part& a = parts_[i];
    const Part& b = parts_[j];
    if (a.shape == nullptr) {
      return b.shape == nullptr && islands_[i].box().gap_to(islands_[j].box()) <= kWidestInnerGap;
    }
    return b.shape != nullptr &&
           touch(a.shape->envelope, b.shape->envelope, b.x - a.x, b.y - a.y, touching_);
  };
  parts_.clear();
  for (const Bitmap& island : islands_) parts_.push_back(part_for(island));
  // Those that were joined come after these.
  std::size_t single = parts_.size();
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    // Two still islands are apart as they stand.
    if (i < single && parts_[i].shape != nullptr && parts_[i].shape->period == 1) continue;
    std::size_t j = 0;
    while (j < parts_.size() && (j == i || !belong_together(i, j))) ++j;
    if (j == parts_.size()) {
      if (parts_[i].shape == nullptr) return false;
      continue;
    }
    std::optional<Bitmap> both = united(islands_[i], islands_[j]);
    if (!both) return false;
    for (const std::size_t gone : {std::max(i, j), std::min(i, j)}) {
      if (gone < single) --single;
      parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(gone));
      islands_.erase(islands_.begin() + static_cast<std::ptrdiff_t>(gone));
    }
    parts_.push_back(part_for(*both));
    islands_.push_back(std::move(*both));
    i -= j < i ? 2 : 1;
  }
  return true;
}

const std::vector<SmallRun::Part>* SmallRun::final_parts(const Budget& budget) {
  if (!field_.list_islands(islands_) || islands_.size() > kMostIslands ||
      !join_neighbours(budget)) {
    return nullptr;
  }
  if (!parts_.empty()) {
    Rect rest = box_during_period(parts_.front(), generation_);
    for (const Part& part : parts_) rest = rest.joined(box_during_period(part, generation_));
    const auto may_return = [&](const Part& ship) { return clearance(ship, rest) < touching_; };
    if (std::ranges::any_of(ships_, may_return)) return nullptr;
  }
  parts_.insert(parts_.end(), ships_.begin(), ships_.end());
  return &parts_;
}

bool SmallRun::had_settled_by(const Bitmaps& bitmaps, int generation) {
  if (!lay_out(bitmaps) || !advance(generation - generation % SmallField::kStride)) return false;
  for (auto part = parts_.begin(); part != parts_.end(); ++part) {
    const auto is_apart = [&](const Part& other) {
      return !part->shape->moves() || never_touch(*part, other);
    };
    // The ships are listed last.
    if (!std::all_of(parts_.begin(), part, is_apart) || !toggle(*part)) return false;
  }
  return !extent();
}

}  // namespace lifefate

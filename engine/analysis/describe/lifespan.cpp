#include "engine/analysis/describe/lifespan.hpp"

#include <algorithm>
#include <optional>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/proximity.hpp"

namespace lifefate {
namespace {

constexpr int kTouching = 2;  // Cells this close have a neighbour in common.

class FinalPaths {
 public:
  FinalPaths(const Timeline& timeline, const AshCertificate& proved)
      : timeline_{timeline}, proved_{proved} {}

  [[nodiscard]] std::vector<Mover> movers_at(const BigInt& generation) const {
    std::vector<Mover> movers;
    movers.reserve(proved_.movers.size());
    for (const Mover& mover : proved_.movers) {
      movers.push_back(mover.after(timeline_, generation - proved_.moment.generation));
    }
    return movers;
  }

  [[nodiscard]] Cells cells_at(const BigInt& generation) const {
    return union_of(movers_at(generation), timeline_.budget());
  }

  // The first moment after `generation` at which movers that were on their paths until then have
  // disturbed each other. Only generations when two of them touch need a look.
  [[nodiscard]] std::optional<Moment> first_disturbance(BigInt generation) const {
    const BigInt& end = proved_.moment.generation;
    while (generation < end) {
      const std::vector<Mover> movers = movers_at(generation);
      const BigInt distance = least_distance(movers, (end - generation) * 2 + kTouching);
      if (distance > kTouching) {
        // Each side can come one cell closer in a generation.
        generation += divide_up(distance - kTouching, 2);
        continue;
      }
      const Moment next = timeline_.advance({generation, union_of(movers, timeline_.budget())}, 1);
      if (!same_cells(next.cells, cells_at(next.generation), timeline_.budget())) return next;
      generation = next.generation;
    }
    return std::nullopt;
  }

 private:
  // Between movers that may yet meet, or `most` if that is less.
  [[nodiscard]] BigInt least_distance(const std::vector<Mover>& movers, BigInt most) const {
    for (auto a = movers.begin(); a != movers.end(); ++a) {
      for (auto b = movers.begin(); b != a; ++b) {
        if (a->velocity() == b->velocity() || time_until_apart(*a, *b) == 0) continue;
        const BigInt between_boxes = distance_between(a->cells.box(), b->cells.box());
        const bool a_is_smaller = a->cells.population() < b->cells.population();
        const Cells& smaller = (a_is_smaller ? a : b)->cells;
        const Cells& larger = (a_is_smaller ? b : a)->cells;
        if (between_boxes > 16) {
          most = std::min(most, between_boxes);
          continue;
        }
        for_each_run(smaller, timeline_.budget(), [&](const Point& start, std::int64_t length) {
          most = distance_to(larger, {start.x, start.y, length, 1}, most);
        });
      }
    }
    return most;
  }

  const Timeline& timeline_;
  const AshCertificate& proved_;
};

}  // namespace

// Bisection finds a generation that matches the paths where the one before doesn't. That is the
// lifespan unless the movers disturb each other later, and then the search starts again there.
AshCertificate at_end_of_lifespan(const Timeline& timeline, const Cells& cells,
                                  const AshCertificate& proved) {
  const FinalPaths paths{timeline, proved};
  for (Moment from{0, cells};;) {
    Moment match = Timeline::first_where(
        from, proved.moment.generation,
        [&](const Moment& moment, const BigInt& step) { return timeline.advance(moment, step); },
        [&](const Moment& moment) {
          return same_cells(moment.cells, paths.cells_at(moment.generation), timeline.budget());
        });
    std::optional<Moment> disturbed = paths.first_disturbance(match.generation);
    if (!disturbed) return {match, paths.movers_at(match.generation)};
    from = std::move(*disturbed);
  }
}

}  // namespace lifefate

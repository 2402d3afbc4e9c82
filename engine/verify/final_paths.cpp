#include "engine/verify/final_paths.hpp"

#include <algorithm>

#include "engine/cells/cell_algebra.hpp"
#include "engine/verify/ash.hpp"
#include "engine/verify/refuted.hpp"
#include "engine/verify/repeat.hpp"

namespace lifefate {

FinalPaths::FinalPaths(Trajectory& trajectory, const Proof& proved)
    : trajectory_{trajectory}, timeline_{trajectory.timeline()} {
  for_kind(
      proved, [&](const CycleProof& cycle) { cycle_ = &cycle; },
      [&](const AshProof& ash) { ash_ = &ash; },
      [](const GrowthProof&) { throw Refuted{"growth has no lifespan"}; });
}

const BigInt& FinalPaths::proved_from() const {
  return cycle_ != nullptr ? cycle_->generation : ash_->generation;
}

std::vector<Mover> FinalPaths::movers_at(const BigInt& generation) const {
  if (cycle_ != nullptr) return {{trajectory_.at(generation), cycle_->period, cycle_->shift}};
  std::vector<Mover> movers;
  movers.reserve(ash_->movers.size());
  for (const Mover& mover : ash_->movers) {
    movers.push_back(mover_after(timeline_, mover, generation - ash_->generation));
  }
  return movers;
}

Cells FinalPaths::cells_at(const BigInt& generation) const {
  return union_of(movers_at(generation), timeline_.budget());
}

bool FinalPaths::hold_at(const BigInt& generation) const {
  if (generation >= proved_from()) return true;
  if (cycle_ != nullptr) return repeats_from(trajectory_, *cycle_, generation);
  return same_cells(trajectory_.at(generation), cells_at(generation), timeline_.budget());
}

// Only generations when two movers touch need a look.
std::optional<BigInt> FinalPaths::first_disturbance(BigInt generation) const {
  const Budget& budget = timeline_.budget();
  const Rule& rule = timeline_.rule();
  const int touching = rule.touching_distance();
  while (ash_ != nullptr && generation < proved_from()) {
    const std::vector<Mover> movers = movers_at(generation);
    const BigInt distance =
        least_distance(timeline_, movers, 0, (proved_from() - generation + 1) * touching);
    if (distance > touching) {
      // Each side comes closer at the speed of light at most.
      generation += divide_up(distance - touching, rule.reach() * 2);
      continue;
    }
    generation += 1;
    if (!same_cells(timeline_.advance(union_of(movers, budget), 1), cells_at(generation), budget)) {
      return generation;
    }
  }
  return std::nullopt;
}

void FinalPaths::check_lifespan(const BigInt& lifespan) const {
  refute_unless(lifespan >= 0, "the lifespan is below 0");
  refute_unless(lifespan == 0 || !hold_at(lifespan - 1), "the lifespan is not the least");
  refute_unless(hold_at(lifespan), "the pattern has not settled at the lifespan");
  refute_unless(!first_disturbance(lifespan), "objects disturb each other after the lifespan");
}

}  // namespace lifefate

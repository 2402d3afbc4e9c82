#include "engine/analysis/check/ash.hpp"

#include <algorithm>
#include <optional>

#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

bool is_periodic(const Timeline& timeline, const Mover& mover) {
  return mover.period > 0 && same_cells(timeline.advance(mover.cells, mover.period),
                                        mover.cells.shifted(mover.displacement), timeline.budget());
}

// Every cell that is ever alive in a mover that stays in place, and every neighbour of one.
Cells territory_of(const Timeline& timeline, const Mover& mover) {
  const Budget& budget = timeline.budget();
  const Cells ever_alive = timeline.envelope(mover.cells, mover.period);
  return repeated(repeated(ever_alive.shifted({-1, -1}), {1, 0}, 3, budget), {0, 1}, 3, budget);
}

bool resting_movers_keep_apart(const Timeline& timeline, const std::vector<Mover>& movers) {
  const auto rests = [](const Mover& mover) { return mover.displacement == Point{}; };
  if (std::ranges::count_if(movers, rests) < 2) return true;
  Cells claimed;
  for (const Mover& mover : movers) {
    if (!rests(mover)) continue;
    const Cells territory = territory_of(timeline, mover);
    const BigInt population_if_disjoint = claimed.population() + territory.population();
    claimed = unite(claimed, territory, timeline.budget());
    if (claimed.population() != population_if_disjoint) return false;
  }
  return true;
}

}  // namespace

BigInt time_until_apart(const Mover& a, const Mover& b) {
  // A mover stays within two periods' light of its box carried along at its velocity, and two
  // empty lines keep cells from having a neighbour in common.
  const Box first = a.cells.box().grown(a.period * 2 + 1);
  const Box second = b.cells.box().grown(b.period * 2 + 1);
  const BigInt both_periods = a.period * b.period;
  const Point gain = b.displacement * a.period - a.displacement * b.period;
  std::optional<BigInt> soonest;
  const auto consider = [&](const BigInt& gap, const BigInt& widening) {
    if (gap >= 0 && widening >= 0) soonest = 0;
    if (gap >= 0 || widening <= 0) return;
    const BigInt time = divide_up(-gap * both_periods, widening);
    soonest = std::min(time, soonest.value_or(time));
  };
  consider(second.x - first.right(), gain.x);
  consider(first.x - second.right(), -gain.x);
  consider(second.y - first.bottom(), gain.y);
  consider(first.y - second.bottom(), -gain.y);
  return soonest.value();
}

Cells union_of(const std::vector<Mover>& movers, const Budget& budget) {
  Cells all;
  for (const Mover& mover : movers) all = unite(all, mover.cells, budget);
  return all;
}

bool check_ash(const Timeline& timeline, const AshCertificate& certificate) {
  const auto& [moment, movers] = certificate;
  if (!std::ranges::all_of(movers,
                           [&](const Mover& each) { return is_periodic(timeline, each); })) {
    return false;
  }
  for (auto a = movers.begin(); a != movers.end(); ++a) {
    for (auto b = movers.begin(); b != a; ++b) {
      if (a->displacement == Point{} && b->displacement == Point{}) continue;
      if (a->velocity() == b->velocity() || time_until_apart(*a, *b) > 0) return false;
    }
  }
  return same_cells(moment.cells, union_of(movers, timeline.budget()), timeline.budget()) &&
         resting_movers_keep_apart(timeline, movers);
}

}  // namespace lifefate

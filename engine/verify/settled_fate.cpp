#include "engine/verify/settled_fate.hpp"

#include <algorithm>

#include "engine/cells/cell_algebra.hpp"
#include "engine/objects/apgcode.hpp"
#include "engine/verify/ash.hpp"
#include "engine/verify/census.hpp"
#include "engine/verify/phases.hpp"
#include "engine/verify/repeat.hpp"

namespace lifefate {
namespace {

// Few leaves may still make many larger squares, as in a pattern of metapixels.
bool has_cheap_jumps(const Tree& tree) {
  return tree.leaves().size() <= 1024 && tree.occupied_leaves() <= 16 * 1024;
}

// An apgcode has no grid, so it describes what the cells do on the plane.
void measure_on_grid(const Timeline& timeline, Catalogue& catalogue, const Mover& whole,
                     const Details& details, Fate& fate) {
  std::optional<GridObjects> found =
      objects_on_grid(timeline, catalogue, whole.cells, whole.period);
  if (!found) return;
  if (details.census) {
    fate.census = census_of(found->objects);
    fate.objects = std::move(found->objects);
  }
  if (!details.apgcode) return;
  const Timeline plane = timeline.on_plane();
  const Cells& cells = found->unwrapped;
  if (const auto shift = shift_between(cells, plane.advance(cells, whole.period), plane.budget())) {
    fate.apgcode = whole_apgcode(plane, with_least_period(plane, {cells, whole.period, *shift}),
                                 kLongestApgcode);
  }
}

}  // namespace

Fate fate_of_objects(const BigInt& period, const std::optional<Velocity>& velocity) {
  if (!velocity) return {.kind = FateClass::kAsh, .period = period};
  if (*velocity != Velocity{})
    return {
        .kind = FateClass::kSpaceship, .period = period, .displacement = velocity->over(period)};
  return {.kind = period == 1 ? FateClass::kStill : FateClass::kOscillator, .period = period};
}

Fate fate_of_movers(const std::vector<Mover>& movers) {
  if (movers.empty() || movers.front().cells.empty()) return {.kind = FateClass::kExtinct};
  BigInt period = 1;
  for (const Mover& mover : movers) period = lcm(period, mover.period);
  const Velocity velocity = movers.front().velocity();
  const bool keep_pace =
      std::ranges::count(movers, velocity, &Mover::velocity) == std::ssize(movers);
  return fate_of_objects(period, keep_pace ? std::optional{velocity} : std::nullopt);
}

void measure_movers(const Timeline& timeline, Catalogue& catalogue,
                    const std::vector<Mover>& movers, const Details& details, Fate& fate) {
  if (fate.kind == FateClass::kExtinct) return;
  const bool may_walk = std::ranges::all_of(
      movers, [&](const Mover& mover) { return is_walkable(mover, details.is_thorough); });
  if (details.population && may_walk) fate.population = population_range(timeline, movers);
  if (!timeline.rule().grid().is_plane()) {
    if (may_walk && (details.census || details.apgcode)) {
      measure_on_grid(timeline, catalogue, movers.front(), details, fate);
    }
    return;
  }
  if (details.census && may_walk)
    fate.objects = objects_of(timeline, catalogue, movers, details.is_thorough);
  if (fate.objects) fate.census = census_of(*fate.objects);
  if (!details.apgcode || fate.kind == FateClass::kAsh) return;
  if (fate.objects && fate.objects->size() == 1) {
    fate.apgcode = fate.objects->front().apgcode;
    return;
  }
  const Mover whole{union_of(movers, timeline.budget()), fate.period.value(),
                    fate.displacement.value_or(Point{})};
  fate.apgcode = is_walkable(whole, details.is_thorough)
                     ? whole_apgcode(timeline, whole, kLongestApgcode,
                                     fate.population.value_or(PopulationRange{}).min)
                     : oversized_apgcode(
                           timeline, whole, kLongestApgcode,
                           details.is_thorough || has_cheap_jumps(whole.cells.tree()) ? 1024 : 0);
}

}  // namespace lifefate

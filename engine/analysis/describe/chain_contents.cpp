#include "engine/analysis/describe/chain_contents.hpp"

#include <algorithm>

#include "engine/analysis/objects/clusters.hpp"
#include "engine/analysis/objects/separation.hpp"
#include "engine/analysis/prove/certify_sketch.hpp"
#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

// A stream of spaceships also repeats in place, but never this soon.
constexpr std::int64_t kWickPeriod = 12;

// A stretch of an endless chain, which is right in its middle slab for `reach` generations.
struct Stretch {
  Cells cells;
  Box slab;

  Stretch(const Cells& link, const Point& pitch, const BigInt& reach, const Budget& budget) {
    const BigInt width = link.box().longer_side();
    const BigInt links = (reach + width) / chebyshev_length(pitch) + 2;
    cells = repeated(link.shifted(-pitch * links), pitch, links * 2 + 1, budget);
    slab = slab_at(link.box().centre(), pitch, width + reach);
  }
};

// The objects in one link, as far as they show themselves when it is watched for some generations.
struct Inventory {
  std::map<Freight, BigInt> freight;
  BigInt common_period = 1;
  Cells leftovers;
};

std::optional<Inventory> take_inventory(Catalogue& catalogue, const Cells& link, const Point& pitch,
                                        std::int64_t generations, const Budget& budget) {
  const Stretch stretch{link, pitch, generations, budget};
  if (stretch.cells.population() * generations > kMostCellPhases) return std::nullopt;
  const Point origin = stretch.cells.box().corner();
  Inventory inventory;
  std::vector<Cluster> leftovers;
  for (Shape& family : families_after(list_cells(stretch.cells, budget), generations,
                                      catalogue.stepper(), budget)) {
    const Cell corner = normalise(family);
    Cluster cluster{origin + Point{corner.x, corner.y}, std::move(family)};
    if (!cluster.box().overlaps(stretch.slab)) continue;
    // Some wicks are stable when cut, but the whole stretch is no object of the chain.
    const bool spans = cluster.box().longer_side() * 2 > stretch.cells.box().longer_side();
    const auto entry = spans ? nullptr : catalogue.look_up(cluster.shape, generations, budget);
    if (!entry) {
      leftovers.push_back(std::move(cluster));
      continue;
    }
    const auto& [period, displacement] = entry->orbit;
    inventory.common_period = lcm(inventory.common_period, period);
    if (!stretch.slab.contains(box_around(cluster.corner, 0))) continue;
    for (const Catalogue::Object& object : entry->objects) {
      inventory.freight[{object.apgcode, Velocity::of({displacement.x, displacement.y}, period)}] +=
          1;
    }
  }
  inventory.leftovers = crop(cells_of(leftovers, budget), stretch.slab, budget);
  return inventory;
}

Fraction mean_population(const Timeline& timeline, const Cells& link, const Point& pitch,
                         const BigInt& period) {
  BigInt total;
  Cells phase = link;
  // Short walks on fresh stretches keep the cut ends from doing much.
  constexpr std::int64_t kWalk = 32;
  for (BigInt done = 0; done < period; done += kWalk) {
    const Stretch stretch{phase, pitch, kWalk, timeline.budget()};
    Cells cells = stretch.cells;
    for (std::int64_t time = 0; time < kWalk && done + time < period; ++time) {
      cells = timeline.advance(cells, 1);
      phase = crop(cells, stretch.slab, timeline.budget());
      total += phase.population();
    }
  }
  return {total, period};
}

}  // namespace

bool chain_returns(const Timeline& timeline, const Cells& link, const Point& pitch,
                   const BigInt& time, const Point& shift) {
  const Budget& budget = timeline.budget();
  const Stretch stretch{link, pitch, time, budget};
  return same_cells(crop(timeline.advance(stretch.cells, time), stretch.slab, budget),
                    crop(stretch.cells.shifted(shift), stretch.slab, budget), budget);
}

ChainContents contents_of(const Timeline& timeline, Catalogue& catalogue, const Skeleton& skeleton,
                          const Skeleton::Chain& chain) {
  const Point pitch = skeleton.pitch(chain);
  ChainContents contents{.is_understood = false};
  BigInt common_period = skeleton.period;
  for (const std::int64_t generations : {16, 128, 384, 1024}) {
    std::optional<Inventory> inventory =
        take_inventory(catalogue, chain.link, pitch, generations, timeline.budget());
    if (!inventory) break;
    // What is no object may be a wick that stays, alone or with the objects beside it.
    if (!inventory->leftovers.empty()) {
      if (!chain_returns(timeline, inventory->leftovers, pitch, kWickPeriod, {}) &&
          !chain_returns(timeline, chain.link, pitch, kWickPeriod, {})) {
        continue;
      }
      inventory->freight[{"", Velocity{}}] = 1;
      inventory->common_period = lcm(inventory->common_period, kWickPeriod);
    }
    contents = {std::move(inventory->freight)};
    common_period = inventory->common_period;
    break;
  }

  // The chain is sure to repeat with the skeleton. If all in it moves as one, it does much sooner.
  BigInt period = skeleton.period;
  if (!contents.freight.empty() && common_period < period) {
    const Point shift = contents.freight.begin()->first.second.over(common_period);
    if (chain_returns(timeline, chain.link, pitch, common_period, shift)) period = common_period;
  }
  contents.mean_population = mean_population(timeline, chain.link, pitch, period);
  return contents;
}

}  // namespace lifefate

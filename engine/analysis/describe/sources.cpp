#include "engine/analysis/describe/sources.hpp"

#include <algorithm>

#include "engine/analysis/describe/chain_contents.hpp"
#include "engine/analysis/objects/clusters.hpp"
#include "engine/analysis/prove/cycle.hpp"
#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

// A core with the first links of its chains, as they are at the certificate's moment.
class CoreView {
 public:
  CoreView(const Timeline& timeline, const GrowthCertificate& proved, std::size_t core)
      : timeline_{timeline},
        skeleton_{proved.skeleton},
        velocity_{Velocity::of(skeleton_.cores[core].step, skeleton_.period)},
        cells_{proved.moment.cells.shifted(-skeleton_.cores[core].step * proved.size)} {
    std::optional<Box> box;
    if (!skeleton_.cores[core].cells.empty()) box = skeleton_.cores[core].cells.box();
    for (const Skeleton::Chain& chain : skeleton_.chains) {
      if (chain.from != core && chain.to != core) continue;
      chains_.push_back(&chain);
      box = box.value_or(chain.link.box()).joined(chain.link.box());
    }
    window_ = box.value_or(Box{}).grown(2);
  }

  // The least divisor of `period` after which the window, less `ignored`, is the same again.
  [[nodiscard]] BigInt least_period_without(const Cells& ignored, const BigInt& period) const {
    const Budget& budget = timeline_.budget();
    const Cells cells = subtract(cells_, ignored, budget);
    const Cells first = crop(cells, window_, budget);
    return least_period(period, prime_factors(period, budget), [&](const BigInt& time) {
      return time % velocity_.unit_time() == 0 &&
             same_cells(first,
                        crop(timeline_.advance(cells, time).shifted(-velocity_.over(time)), window_,
                             budget),
                        budget);
    });
  }

  // Whether what the core emits repeats sooner than in `period`. If not, nor does the core.
  [[nodiscard]] bool chains_repeat_within(const BigInt& period) const {
    return std::ranges::any_of(prime_factors(period, timeline_.budget()), [&](const BigInt& prime) {
      const BigInt time = period / prime;
      return time % velocity_.unit_time() == 0 &&
             std::ranges::all_of(chains_, [&](const Skeleton::Chain* chain) {
               return chain_returns(timeline_, chain->link, skeleton_.pitch(*chain), time,
                                    velocity_.over(time));
             });
    });
  }

  // The clusters that keep pace with the core, never touch the rest of it, and need none of it.
  [[nodiscard]] Cells bystanders(const BigInt& period) const {
    const Budget& budget = timeline_.budget();
    const Cells near = surroundings(period * 3 + 2);
    std::vector<Cluster> clusters =
        clusters_in(timeline_.envelope(near, period + 1), near, 2, budget);
    std::erase_if(clusters, [&](const Cluster& cluster) {
      if (!window_.contains(cluster.box())) return true;
      const Cells alone = cells_of({&cluster, 1}, budget);
      return !same_cells(timeline_.advance(alone, period), alone.shifted(velocity_.over(period)),
                         budget);
    });
    return cells_of(clusters, budget);
  }

  // What the window holds beyond its chains, were they endless.
  [[nodiscard]] Cells off_the_chains() const {
    const Budget& budget = timeline_.budget();
    Cells rest = crop(cells_, window_, budget);
    for (const Skeleton::Chain* const chain : chains_) {
      const Point pitch = skeleton_.pitch(*chain);
      const BigInt links = window_.longer_side() / chebyshev_length(pitch) + 2;
      rest = subtract(rest,
                      repeated(chain->link.shifted(-pitch * links), pitch, links * 2 + 1, budget),
                      budget);
    }
    return rest;
  }

 private:
  // The window and a margin. Far ash makes it hold more of the chains than can be listed, and then
  // only the places that are off them are kept.
  [[nodiscard]] Cells surroundings(const BigInt& margin) const {
    const Budget& budget = timeline_.budget();
    Cells all = crop(cells_, window_.grown(margin), budget);
    if (all.population() <= kMostClusteredCells / 16) return all;
    const Cells off = off_the_chains();
    if (off.population() > kMostClusteredCells) budget.throw_out_of_memory();
    Cells places;
    for (const Cluster& cluster : clusters_of(off, 64, budget)) {
      places = unite(places, crop(all, cluster.box().grown(margin), budget), budget);
    }
    return places;
  }

  const Timeline& timeline_;
  const Skeleton& skeleton_;
  Velocity velocity_;
  Cells cells_;  // The whole pattern, shifted to put this core where S(0) has it.
  std::vector<const Skeleton::Chain*> chains_;
  Box window_;
};

}  // namespace

BigInt source_period(const Timeline& timeline, const GrowthCertificate& proved, std::size_t core) {
  const CoreView view{timeline, proved, core};
  BigInt period = view.least_period_without({}, proved.skeleton.period);
  if (!view.chains_repeat_within(period)) return period;
  return view.least_period_without(view.bystanders(period), period);
}

bool has_stray_ash(const Timeline& timeline, const GrowthCertificate& proved, std::size_t core,
                   bool is_active) {
  const CoreView view{timeline, proved, core};
  if (!is_active) return !view.off_the_chains().empty();
  return !view.bystanders(view.least_period_without({}, proved.skeleton.period)).empty();
}

}  // namespace lifefate

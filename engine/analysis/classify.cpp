#include "engine/analysis/classify.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "engine/analysis/describe/census.hpp"
#include "engine/analysis/describe/estimate.hpp"
#include "engine/analysis/describe/growth_fate.hpp"
#include "engine/analysis/describe/lifespan.hpp"
#include "engine/analysis/describe/phases.hpp"
#include "engine/analysis/objects/apgcode.hpp"
#include "engine/analysis/prove/cycle.hpp"
#include "engine/analysis/prove/grid_cycle.hpp"
#include "engine/analysis/prove/prover.hpp"
#include "engine/platform/limits.hpp"

namespace lifefate {
namespace {

FateClass class_of_whole(const Mover& whole) {
  if (whole.displacement != Point{}) return FateClass::kSpaceship;
  return whole.period == 1 ? FateClass::kStill : FateClass::kOscillator;
}

struct Settled {
  BigInt lifespan;
  BigInt period;
  std::vector<Mover> movers;
  std::optional<Mover> whole;  // Their sum, if they keep together.
};

// Fills in `fate`, the proved part first and at once: a budget may end during the rest.
void describe_settled(const Timeline& timeline, Catalogue& catalogue, const Settled& settled,
                      Fate& fate) {
  const auto& [lifespan, period, movers, whole] = settled;
  if (whole && whole->cells.empty()) {
    fate = {.kind = FateClass::kExtinct, .lifespan = lifespan};
    return;
  }
  fate = {.kind = whole ? class_of_whole(*whole) : FateClass::kAsh,
          .lifespan = lifespan,
          .period = period};
  if (fate.kind == FateClass::kSpaceship) fate.displacement = whole->displacement;
  fate.population = population_range(timeline, movers);
  if (timeline.rule().grid().is_plane()) {
    if (whole) fate.apgcode = whole_apgcode(timeline, *whole, kLongestApgcode);
    fate.objects = objects_of(timeline, catalogue, movers);
  } else if (auto found = objects_on_grid(timeline, catalogue, movers.front().cells,
                                          movers.front().period)) {
    fate.objects = std::move(found->objects);
    // An apgcode has no grid, so it describes what the cells do on the plane.
    const Timeline plane{timeline.universe(), timeline.rule().on({}), timeline.budget(),
                         std::nullopt};
    if (const auto mover = mover_with_period(plane, found->unwrapped, movers.front().period)) {
      fate.apgcode = whole_apgcode(plane, *mover, kLongestApgcode);
    }
  }
  if (fate.objects) fate.census = census_of(*fate.objects);
}

void describe_ash(const Timeline& timeline, Catalogue& catalogue, const Cells& start,
                  const AshCertificate& proved, Fate& fate) {
  auto [moment, movers] = at_end_of_lifespan(timeline, start, proved);
  BigInt period = 1;
  for (Mover& mover : movers) {
    // A certificate needs a period, but not the least.
    mover = mover_with_period(timeline, mover.cells, mover.period).value();
    period = lcm(period, mover.period);
  }
  const Velocity velocity = movers.empty() ? Velocity{} : movers.front().velocity();
  std::optional<Mover> whole;
  if (std::ranges::count(movers, velocity, &Mover::velocity) == std::ssize(movers)) {
    whole = Mover{moment.cells, period, velocity.over(period)};
  }
  describe_settled(timeline, catalogue, {moment.generation, period, movers, whole}, fate);
}

void describe_grid_cycle(const Timeline& timeline, Catalogue& catalogue, const GridCycle& cycle,
                         Fate& fate) {
  const Cells& cells = cycle.start.cells;
  describe_settled(timeline, catalogue,
                   {cycle.start.generation,
                    cycle.period,
                    {{cells, cycle.shape_period}},
                    Mover{cells, cycle.period}},
                   fate);
}

}  // namespace

Catalogue& Classifier::catalogue_for(const Rule& rule) {
  if (!catalogue_ || !catalogue_->rule().same_transitions(rule)) catalogue_.emplace(rule);
  return *catalogue_;
}

Fate Classifier::classify(const Pattern& pattern, const ClassifyOptions& options,
                          const Budget& budget) {
  Timeline timeline{universe_, pattern.rule, budget, options.max_generations};
  Catalogue& catalogue = catalogue_for(pattern.rule);
  Prover prover{timeline, catalogue, pattern.cells, std::nullopt};
  const bool is_finite = pattern.rule.grid().is_finite();
  Fate fate;
  const auto give_up = [&](Resource resource, const std::string& message) {
    if (fate.kind != FateClass::kUnknown) return;
    const BigInt reached = is_finite ? universe_.progress() : timeline.furthest();
    fate.ignorance = {resource, message, pattern.generation + reached,
                      estimate_growth(prover.history())};
  };
  try {
    if (is_finite) {
      describe_grid_cycle(timeline, catalogue, find_grid_cycle(timeline, pattern.cells), fate);
    } else if (const Certificate proved = prover.prove(); proved.index() == 0) {
      describe_ash(timeline, catalogue, pattern.cells, std::get<AshCertificate>(proved), fate);
    } else {
      fate = describe_growth(timeline, catalogue, std::get<GrowthCertificate>(proved),
                             options.find_stray_ash);
    }
  } catch (const BudgetError& error) {
    give_up(error.resource(), error.what());
  } catch (const std::bad_alloc&) {
    give_up(Resource::kMemory, "the system has no more memory to give");
  }
  return fate;
}

std::string Classifier::apgcode_of(const Pattern& pattern, const Budget& budget) {
  // Periods up to this are found; a pattern that never repeats is refused in moments.
  constexpr std::int64_t kSteps = 256;
  const Timeline timeline{universe_, pattern.rule.on({}), budget, std::nullopt};
  std::optional<Mover> mover;
  for (std::int64_t steps = 4; !mover && steps <= kSteps; steps *= 4) {
    mover = search_mover(timeline, pattern.cells, steps);
  }
  if (!mover) {
    throw InputError{
        "only a still life, an oscillator or a spaceship has an apgcode, and this "
        "doesn't repeat within " +
        grouped(kSteps * kSteps) + " generations"};
  }
  const std::optional<std::string> code =
      whole_apgcode(timeline, *mover, limits::kListedCells / 50);
  if (!code || code->starts_with("ov_")) {
    throw InputError{"too large for an apgcode; save it as RLE (.rle) or Macrocell (.mc)"};
  }
  return *code;
}

}  // namespace lifefate

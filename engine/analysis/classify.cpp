#include "engine/analysis/classify.hpp"

#include <algorithm>
#include <new>

#include "engine/analysis/cycle.hpp"
#include "engine/core/cell_algebra.hpp"
#include "engine/core/torus.hpp"
#include "engine/core/wechsler.hpp"

namespace lifefate {
namespace {

Cycle find_cycle(Timeline& timeline, const Moment& origin) {
  if (timeline.rule().grid().is_finite()) return cycle_on_finite_grid(timeline, origin);
  Moment moment = origin;
  for (std::int64_t steps = 4;; steps *= 2) {
    if (auto cycle = search_cycle(timeline, moment, steps)) {
      return from_its_start(timeline, origin, std::move(*cycle));
    }
  }
}

Fate fate_of(const Timeline& timeline, const Cycle& cycle) {
  Fate fate{.kind = FateClass::kExtinct, .lifespan = cycle.start.generation};
  const Cells& first = cycle.start.cells;
  if (first.empty()) return fate;
  fate.period = cycle.period;
  fate.kind = cycle.period == 1 ? FateClass::kStill : FateClass::kOscillator;
  if (cycle.displacement != Point{}) {
    fate.kind = FateClass::kSpaceship;
    fate.displacement = cycle.displacement;
  }
  PopulationRange range{first.population(), first.population()};
  // On a torus the populations repeat as soon as the shape does.
  for (Cells cells = timeline.advance(first, 1); !shift_between(first, cells, timeline.budget());
       cells = timeline.advance(cells, 1)) {
    range = {std::min(range.min, cells.population()), std::max(range.max, cells.population())};
  }
  fate.population = range;
  return fate;
}

}  // namespace

Fate classify(Universe& universe, const Pattern& pattern, const ClassifyOptions& options,
              const Budget& budget) {
  Timeline timeline{universe, pattern.rule, budget, options.max_generations};
  try {
    return fate_of(timeline, find_cycle(timeline, {0, pattern.cells}));
  } catch (const BudgetError& error) {
    const BigInt reached =
        pattern.rule.grid().is_finite() ? universe.progress() : timeline.furthest().generation;
    return {.ignorance = Ignorance{error.resource(), error.what(), pattern.generation + reached}};
  }
}

std::string apgcode_of(Universe& universe, const Pattern& pattern, const Budget& budget) {
  Timeline timeline{universe, pattern.rule, budget, std::nullopt};
  const Cycle cycle = find_cycle(timeline, {0, pattern.cells});
  if (cycle.start.generation != 0) {
    throw InputError{"only a still life, an oscillator or a spaceship has an apgcode"};
  }
  std::string best;
  Cells cells = pattern.cells;
  for (BigInt phase = 0; phase < cycle.period; phase += 1, cells = timeline.advance(cells, 1)) {
    const std::vector<Cell> list = list_cells(cells, budget);
    for (const Symmetry symmetry : kSymmetries) {
      const std::string code = encode_wechsler(list, symmetry);
      if (best.empty() || std::pair{code.size(), code} < std::pair{best.size(), best}) best = code;
    }
  }
  if (cycle.displacement != Point{}) return "xq" + cycle.period.to_string() + "_" + best;
  if (cycle.period != 1) return "xp" + cycle.period.to_string() + "_" + best;
  return "xs" + cells.population().to_string() + "_" + best;
}

}  // namespace lifefate

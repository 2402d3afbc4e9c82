#include "engine/analysis/timeline.hpp"

#include <algorithm>

#include "engine/cells/cell_algebra.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"

namespace lifefate {

Cells Timeline::envelope(Cells cells, const BigInt& generations) const {
  Cells ever_alive = cells;
  for (BigInt time = 1; time < generations; time += 1) {
    cells = advance(cells, 1);
    ever_alive = unite(ever_alive, cells, budget_);
  }
  return ever_alive;
}

Moment Timeline::explore(const Moment& moment, BigInt generations) {
  // Patterns that HashLife finds easy would otherwise run into the limit on a tree's depth.
  if (moment.generation.bit_length() > limits::kLevels - 64) {
    throw BudgetError{Resource::kGenerations, "no proof within the limit on generations"};
  }
  if (max_generations_) {
    if (moment.generation >= *max_generations_) throw_out_of_generations();
    generations = std::min(generations, *max_generations_ - moment.generation);
  }
  Moment later = advance(moment, generations);
  furthest_ = std::max(furthest_, later.generation);
  return later;
}

void Timeline::throw_out_of_generations() const {
  throw BudgetError{Resource::kGenerations,
                    "no proof within " + grouped(max_generations_.value_or(0)) + " generations"};
}

}  // namespace lifefate

#include "engine/analysis/timeline.hpp"

#include <algorithm>

#include "engine/core/errors.hpp"

namespace lifefate {

Moment Timeline::explore(const Moment& moment, BigInt generations) {
  if (max_generations_) {
    if (moment.generation >= *max_generations_) throw_out_of_generations();
    generations = std::min(generations, *max_generations_ - moment.generation);
  }
  Moment later = advance(moment, generations);
  if (later.generation > furthest_.generation) furthest_ = later;
  return later;
}

void Timeline::throw_out_of_generations() const {
  throw BudgetError{Resource::kGenerations, "no proof within " +
                                                grouped(max_generations_.value_or(0)) +
                                                " generations; raise --max-generations"};
}

}  // namespace lifefate

#include "engine/cells/torus.hpp"
#include "engine/numbers/primes.hpp"
#include "engine/prove/strategies.hpp"

namespace lifefate {
namespace {

// False if `limit` generations pass first.
bool prove_cycle_within(Frontier& frontier, const std::optional<BigInt>& limit) {
  const Timeline& timeline = frontier.timeline;
  const Grid& grid = timeline.rule().grid();
  const std::optional<Universe::Cycle> found =
      frontier.universe.find_cycle(frontier.start, timeline.rule(), limit, timeline.budget());
  if (!found) return false;

  CycleProof proof{found->generation, found->repeat.period, found->repeat.shift};
  const Cells cells = frontier.checker.trajectory().at(proof.generation);
  // A short period, with a shift round the torus, leaves the checker few phases to walk through.
  // No other grid commutes with shifts.
  const auto returns_shifted = [&](const BigInt& time) {
    const std::optional<Point> shift =
        find_torus_shift(cells, timeline.advance(cells, time), grid, timeline.budget());
    if (shift) proof.shift = *shift;
    return shift.has_value();
  };
  if (!found->repeat.is_least && grid.is_torus()) {
    proof.period = least_period(proof.period, proof.period, returns_shifted, timeline.budget());
  }
  frontier.checker.check_proof(proof);
  return true;
}

}  // namespace

void prove_grid_cycle(Frontier& frontier) {
  // The watch for a cycle makes no looks at the population, so it is begun anew after each.
  for (BigInt look = 64; frontier.limits.max_population && frontier.may_run_to(look); look *= 2) {
    frontier.check_population(look, frontier.checker.trajectory().at(look).population());
    if (prove_cycle_within(frontier, look)) return;
  }
  if (!prove_cycle_within(frontier, frontier.limits.max_generations))
    frontier.throw_out_of_generations();
}

}  // namespace lifefate

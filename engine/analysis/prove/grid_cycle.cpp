#include "engine/analysis/prove/grid_cycle.hpp"

#include <utility>

#include "engine/analysis/prove/cycle.hpp"
#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"

namespace lifefate {
namespace {

// The cells now and one period later advance together, so the period is crossed only once.
Moment first_repeating(const Timeline& timeline, const Cells& cells, const Universe::Cycle& found) {
  struct Pair : Moment {
    Cells later;
  };
  return Timeline::first_where(
      Pair{{0, cells}, timeline.advance(cells, found.repeat.period)}, found.generation,
      [&](const Pair& pair, const BigInt& step) {
        return Pair{timeline.advance(pair, step), timeline.advance(pair.later, step)};
      },
      [&](const Pair& pair) {
        const Budget& budget = timeline.budget();
        return same_cells(
            shift_on_torus(pair.cells, found.repeat.shift, timeline.rule().grid(), budget),
            pair.later, budget);
      });
}

}  // namespace

GridCycle find_grid_cycle(const Timeline& timeline, const Cells& cells) {
  const Grid& grid = timeline.rule().grid();
  const Budget& budget = timeline.budget();
  const std::optional<Universe::Cycle> found =
      timeline.universe().find_cycle(cells, timeline.rule(), timeline.max_generations(), budget);
  if (!found) timeline.throw_out_of_generations();

  const GridRepeat& repeat = found->repeat;
  const BigInt order = order_on_torus(repeat.shift, grid);
  GridCycle cycle{first_repeating(timeline, cells, *found), repeat.period * order, repeat.period};
  if (repeat.is_least) return cycle;

  const Cells& start = cycle.start.cells;
  std::vector<BigInt> primes = prime_factors(repeat.period, budget);
  cycle.shape_period = least_period(repeat.period, primes, [&](const BigInt& time) {
    return find_torus_shift(start, timeline.advance(start, time), grid, budget).has_value();
  });
  // A prime of the order alone can be divided out only if a shift of that order maps the cells to
  // themselves, and then it divides the population.
  for (BigInt& prime : prime_factors(gcd(order, start.population()), budget)) {
    primes.push_back(std::move(prime));
  }
  cycle.period = least_period(cycle.period, primes, [&](const BigInt& time) {
    return same_cells(start, timeline.advance(start, time), budget);
  });
  return cycle;
}

}  // namespace lifefate

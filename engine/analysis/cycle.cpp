#include "engine/analysis/cycle.hpp"

#include <functional>
#include <map>
#include <utility>

#include "engine/analysis/fingerprint.hpp"
#include "engine/core/cell_algebra.hpp"
#include "engine/core/torus.hpp"

namespace lifefate {
namespace {

// A shift that counts as a return: along a finite axis, none does.
std::optional<Point> returning_shift(const Timeline& timeline, const Cells& from, const Cells& to) {
  std::optional<Point> shift = shift_between(from, to, timeline.budget());
  const Grid& grid = timeline.rule().grid();
  if (!shift || (grid.width != 0 && shift->x != 0) || (grid.height != 0 && shift->y != 0)) {
    return std::nullopt;
  }
  return shift;
}

// The times after which a pattern returns are the multiples of the least one, so it is enough to
// try dividing by each prime.
Cycle with_least_period(const Timeline& timeline, Cycle cycle, const std::vector<BigInt>& primes) {
  for (const BigInt& prime : primes) {
    while (cycle.period % prime == 0) {
      const Cells later = timeline.advance(cycle.start.cells, cycle.period / prime);
      std::optional<Point> shift = returning_shift(timeline, cycle.start.cells, later);
      if (!shift) break;
      cycle.period = cycle.period / prime;
      cycle.displacement = std::move(*shift);
    }
  }
  return cycle;
}

std::uint64_t cycle_key(const Cells& cells, const Grid& grid) {
  const Box box = cells.box();
  return fingerprint(cells) +
         hash_value(Point{grid.width != 0 ? box.x : 0, grid.height != 0 ? box.y : 0});
}

// The first moment whose cells, moved by `move`, are those of `period` generations later. Both runs
// advance together, so the period is crossed only once.
Moment first_repeating(const Timeline& timeline, const Moment& origin, const BigInt& last,
                       const BigInt& period, const std::function<Cells(const Cells&)>& move) {
  if (origin.generation == last) return origin;
  struct Pair : Moment {
    Cells later;
  };
  return Timeline::first_where(
      Pair{origin, timeline.advance(origin.cells, period)}, last,
      [&](const Pair& pair, const BigInt& step) {
        return Pair{timeline.advance(pair, step), timeline.advance(pair.later, step)};
      },
      [&](const Pair& pair) {
        return same_cells(move(pair.cells), pair.later, timeline.budget());
      });
}

}  // namespace

std::vector<BigInt> prime_factors(BigInt number, const Budget& budget) {
  std::vector<BigInt> primes;
  BudgetTicker ticker{budget};
  for (BigInt trial = 2; trial * trial <= number; trial += trial == 2 ? 1 : 2) {
    ticker.tick();
    if (number % trial != 0) continue;
    primes.push_back(trial);
    while (number % trial == 0) number = number / trial;
  }
  if (number > 1) primes.push_back(number);
  return primes;
}

std::optional<Cycle> search_cycle(Timeline& timeline, Moment& moment, std::int64_t steps) {
  const Moment first = moment;
  const Grid& grid = timeline.rule().grid();
  std::multimap<std::uint64_t, std::int64_t> baby_steps;
  for (std::int64_t step = 0; step < 2 * steps; ++step) {
    const std::uint64_t key = cycle_key(moment.cells, grid);
    for (auto [twin, end] = baby_steps.equal_range(key); twin != end; ++twin) {
      Moment start = timeline.advance(first, twin->second);
      if (auto shift = returning_shift(timeline, start.cells, moment.cells)) {
        const BigInt period = moment.generation - start.generation;
        return with_least_period(timeline, {std::move(start), period, std::move(*shift)},
                                 prime_factors(period, timeline.budget()));
      }
    }
    if (step < steps) baby_steps.emplace(key, step);
    moment = timeline.explore(moment, step < steps ? 1 : steps);
  }
  return std::nullopt;
}

Cycle from_its_start(const Timeline& timeline, const Moment& origin, Cycle cycle) {
  cycle.start =
      first_repeating(timeline, origin, cycle.start.generation, cycle.period,
                      [&](const Cells& cells) { return cells.shifted(cycle.displacement); });
  return cycle;
}

Cycle cycle_on_finite_grid(const Timeline& timeline, const Moment& origin) {
  const Grid& grid = timeline.rule().grid();
  const Budget& budget = timeline.budget();
  const std::optional<Universe::Cycle> found = timeline.universe().find_cycle(
      origin.cells, timeline.rule(), timeline.max_generations(), budget);
  if (!found) timeline.throw_out_of_generations();

  const GridRepeat& repeat = found->repeat;
  const BigInt order = order_on_torus(repeat.shift, grid);
  Cycle cycle{
      first_repeating(
          timeline, origin, origin.generation + found->generation, repeat.period,
          [&](const Cells& cells) { return shift_on_torus(cells, repeat.shift, grid, budget); }),
      repeat.period * order,
      {}};
  if (repeat.is_least) return cycle;
  // A prime of the order alone can be divided out only if a shift of that order maps the cells to
  // themselves, and then it divides the population.
  std::vector<BigInt> primes = prime_factors(repeat.period, budget);
  for (BigInt& prime : prime_factors(gcd(order, found->cells.population()), budget)) {
    primes.push_back(std::move(prime));
  }
  return with_least_period(timeline, std::move(cycle), primes);
}

}  // namespace lifefate

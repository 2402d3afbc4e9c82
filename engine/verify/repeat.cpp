#include "engine/verify/repeat.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"
#include "engine/numbers/primes.hpp"
#include "engine/verify/refuted.hpp"

namespace lifefate {
namespace {

Cells moved_on_grid(const Timeline& timeline, const Cells& cells, const Point& shift) {
  const Grid& grid = timeline.rule().grid();
  if (!grid.is_finite() || shift == Point{}) return cells.shifted(shift);
  return shift_on_torus(cells, shift, grid, timeline.budget());
}

// Only a shift that takes the grid to itself commutes with the rule. Round a torus that is infinite
// one way it would, but there a shifted copy counts as no return.
bool suits_grid(const Point& shift, const Grid& grid) {
  if (grid.is_finite() && grid.is_torus()) return true;
  return (grid.width == 0 || shift.x == 0) && (grid.height == 0 || shift.y == 0);
}

// A prime of the shift's order alone can be divided out only if a shift of that order maps the
// cells to themselves, and then it divides the population.
BigInt least_period_in_place(const Timeline& timeline, const Cells& cells,
                             const CycleProof& proof) {
  const BigInt order = order_on_torus(proof.shift, timeline.rule().grid());
  const auto returns = [&](const BigInt& time) {
    const Cells phase = timeline.advance(cells, time % proof.period);
    return same_cells(moved_on_grid(timeline, phase, proof.shift * (time / proof.period)), cells,
                      timeline.budget());
  };
  return least_period(proof.period * order, proof.period * gcd(order, cells.population()), returns,
                      timeline.budget());
}

// One window, run in its light cone, may show that a large pattern doesn't become `expected`.
bool differs_at_the_top(const Timeline& timeline, const Cells& cells, const BigInt& time,
                        const Cells& expected) {
  constexpr std::size_t kFewestLeaves = 1024;
  const Budget& budget = timeline.budget();
  const BigInt light = timeline.light(time);
  if (cells.tree().leaves().size() < kFewestLeaves || !timeline.rule().grid().is_plane() ||
      light * 8 > cells.box().longer_side()) {
    return false;
  }
  const Box window = box_around(first_cell(expected, budget), 128);
  const Cells later = timeline.advance(crop(cells, window.grown(light), budget), time);
  return !same_cells(crop(later, window, budget), crop(expected, window, budget), budget);
}

}  // namespace

bool repeats_from(Trajectory& trajectory, const CycleProof& proof, const BigInt& generation) {
  const Timeline& timeline = trajectory.timeline();
  const Cells expected = moved_on_grid(timeline, trajectory.at(generation), proof.shift);
  return same_cells(trajectory.at(generation + proof.period), expected, timeline.budget());
}

Mover check_cycle(Trajectory& trajectory, const CycleProof& proof) {
  const Timeline& timeline = trajectory.timeline();
  const Grid& grid = timeline.rule().grid();
  refute_unless(proof.period > 0, "the period is not above 0");
  refute_unless(suits_grid(proof.shift, grid), "the shift runs against an edge of the grid");
  refute_unless(repeats_from(trajectory, proof, proof.generation),
                "the pattern does not return after the period");
  const Cells cells = trajectory.at(proof.generation);
  if (cells.empty()) return {};
  if (grid.is_finite()) return {cells, least_period_in_place(timeline, cells, proof)};
  return with_least_period(timeline, {cells, proof.period, proof.shift});
}

// A shorter period has the same velocity, and so covers whole cells.
Mover with_least_period(const Timeline& timeline, const Mover& mover) {
  const Velocity velocity = mover.velocity();
  const BigInt unit = velocity.unit_time();
  const auto returns = [&](const BigInt& units) {
    const BigInt time = units * unit;
    const Cells expected = mover.cells.shifted(velocity.over(time));
    return !differs_at_the_top(timeline, mover.cells, time, expected) &&
           same_cells(timeline.advance(mover.cells, time), expected, timeline.budget());
  };
  const BigInt units = mover.period / unit;
  const BigInt period = unit * least_period(units, units, returns, timeline.budget());
  return {mover.cells, period, velocity.over(period)};
}

}  // namespace lifefate

#include "engine/prove/prover.hpp"

#include <algorithm>
#include <utility>

#include "engine/cells/cell_algebra.hpp"
#include "engine/periods/cycle.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "engine/prove/certify_sketch.hpp"
#include "engine/prove/grid_cycle.hpp"

namespace lifefate {
namespace {

constexpr std::int64_t kFirstJump = 64;
constexpr std::int64_t kFewestSteps = 4;

// A small pattern is likely a soup. While it is young, rounds are held only when its population
// repeats after a multiple of this, which all common periods divide.
constexpr std::int64_t kLargestSoup = 64;
constexpr std::int64_t kSoupStride = 192;
constexpr std::int64_t kSoupYouth = 8192;

// Whether cells might be periodic, to judge by how they were half their age ago.
bool looks_steady(const Cells& before, const Cells& now, const BigInt& generation) {
  const Box then = before.box();
  const Box box = now.box();
  const BigInt change = std::max(abs(box.width - then.width), abs(box.height - then.height));
  return !before.empty() && change <= generation / 64 + 16 &&
         now.population() < before.population() * 3 / 2 + 64;
}

}  // namespace

Prover::Prover(Checker& checker, Options options)
    : checker_{checker},
      timeline_{checker.timeline()},
      options_{std::move(options)},
      start_{checker.pattern().cells},
      now_{0, start_},
      skeleton_search_{timeline_, start_.box()} {}

void Prover::throw_out_of_generations() const {
  throw BudgetError{
      Resource::kGenerations,
      "no proof within " + grouped(options_.max_generations.value_or(0)) + " generations"};
}

// Goes further into the unknown, by `generations` or as far as the budget of generations allows.
void Prover::explore(BigInt generations) {
  // Patterns that HashLife finds easy would otherwise run into the limit on a tree's depth.
  if (now_.generation.bit_length() > limits::kLevels - 64) {
    throw BudgetError{Resource::kGenerations, "no proof within the limit on generations"};
  }
  if (const std::optional<BigInt>& most = options_.max_generations) {
    if (now_.generation >= *most) throw_out_of_generations();
    generations = std::min(generations, *most - now_.generation);
  }
  now_.cells = checker_.trajectory().at(now_.generation + generations);
  now_.generation += generations;
}

BigInt Prover::generation_reached() const {
  return timeline_.rule().grid().is_finite() ? timeline_.universe().progress() : now_.generation;
}

// Enough to find a period as long as the pattern is old.
std::int64_t Prover::search_steps() const {
  const int bits = std::min(now_.generation.bit_length() / 2, 24);
  return std::max(std::int64_t{1} << bits, kFewestSteps);
}

bool Prover::try_periodic(IslandSurvey::Split split, bool is_steady) {
  std::vector<Mover> movers = std::move(split.leaving);
  const Cells& remainder = split.staying;
  const std::int64_t steps = is_steady ? search_steps() : kFewestSteps;

  std::optional<std::vector<Mover>> parts;
  if (std::optional<Mover> whole = search_mover(timeline_, remainder, steps)) {
    parts.emplace(1, std::move(*whole));
  } else if (is_steady && timeline_.rule().grid().is_plane()) {
    parts = guess_resting_parts(timeline_, checker_.catalogue(), remainder, steps * steps / 8);
  }
  if (!parts) return false;

  // A ship that keeps pace with the remainder is a part of it.
  Mover& first = parts->front();
  const auto escort = std::ranges::find(movers, first.velocity(), &Mover::velocity);
  if (escort != movers.end()) {
    const BigInt period = lcm(first.period, escort->period);
    first = {unite(first.cells, escort->cells, timeline_.budget()), period,
             first.velocity().over(period)};
    movers.erase(escort);
  }
  movers.insert(movers.end(), parts->begin(), parts->end());
  return prove_ash(checker_, now_.generation, std::move(movers));
}

bool Prover::try_skeleton() {
  if (!timeline_.rule().grid().is_plane()) return false;
  // A pattern that has hardly spread has just one vertex, which the other searches have tried.
  if (now_.cells.box().longer_side() < start_.box().longer_side() * 4) return false;
  const std::optional<Sketch> sketch = skeleton_search_.sketch(now_, search_steps() / 8);
  if (!sketch) return false;
  if (!sketch->edges.empty()) return prove_growth(checker_, now_, *sketch);
  std::optional<std::vector<Mover>> movers = movers_of_sketch(timeline_, now_.cells, *sketch);
  if (!movers) return false;
  return prove_ash(checker_, now_.generation, std::move(*movers));
}

bool Prover::try_round(BigInt& next_jump) {
  const IslandSurvey survey{timeline_, checker_.catalogue(), now_.cells};
  if (std::optional<std::vector<Mover>> movers = survey.movers_if_all_periodic()) {
    if (prove_ash(checker_, now_.generation, *movers)) return true;
    // Two of them will meet. If that is far ahead, nothing is to be learnt before.
    if (const BigInt wait = time_until_all_apart(*movers); wait > next_jump * 4) {
      next_jump = BigInt::power_of_two(wait.bit_length() - 1) - now_.generation;
      return false;
    }
  }
  IslandSurvey::Split split = survey.split_off_leaving_ships();
  const LastRound last = std::exchange(last_, {now_.cells, split.staying, split.leaving_count});
  const BigInt& age = now_.generation;
  // What is still sending out ships is not periodic, however steady it looks.
  const bool is_steady =
      split.leaving_count <= last.ships_leaving && looks_steady(last.remainder, split.staying, age);
  if (try_periodic(std::move(split), is_steady)) return true;
  // What looked like a ship leaving may be a part that the rest needs.
  const bool is_whole_steady = last_.ships_leaving > 0 && looks_steady(last.whole, now_.cells, age);
  return (is_whole_steady && try_periodic({.staying = now_.cells}, true)) || try_skeleton();
}

bool Prover::is_young() const {
  return now_.generation < kSoupYouth && now_.generation != options_.max_generations;
}

// Ends at the end of its youth, or of the budget, if the population never repeats.
void Prover::run_until_calm() {
  for (BigInt before = -1; now_.cells.population() != before && is_young();) {
    before = now_.cells.population();
    const BigInt jump = (now_.generation / (6 * kSoupStride) + 1) * kSoupStride;
    explore(std::min(jump, kSoupYouth - now_.generation));
    give_up_if_intricate();
  }
}

// Leaves are counted at one alignment, which the input's need not be.
void Prover::give_up_if_intricate() const {
  if (options_.most_leaves && now_.cells.population() > *options_.most_leaves &&
      recentre(now_.cells, {}, timeline_.budget()).tree().leaves().size() > *options_.most_leaves) {
    throw BudgetError{Resource::kGenerations, "too intricate"};
  }
}

void Prover::prove() {
  if (timeline_.rule().grid().is_finite()) {
    if (!prove_grid_cycle(checker_, options_.max_generations)) throw_out_of_generations();
    return;
  }
  const bool is_soup = start_.box().longer_side() <= kLargestSoup;
  for (;;) {
    if (is_soup) run_until_calm();
    history_.push_back({now_.generation, now_.cells.population()});
    BigInt jump = std::max(now_.generation, BigInt{kFirstJump});
    if (try_round(jump)) return;
    give_up_if_intricate();
    if (!is_soup || !is_young()) explore(jump);
  }
}

}  // namespace lifefate

#include "engine/analysis/prove/prover.hpp"

#include <algorithm>
#include <utility>

#include "engine/analysis/prove/certify_sketch.hpp"
#include "engine/analysis/prove/cycle.hpp"
#include "engine/cells/cell_algebra.hpp"
#include "engine/platform/errors.hpp"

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

Prover::Prover(Timeline& timeline, Catalogue& catalogue, const Cells& cells,
               std::optional<std::size_t> most_leaves)
    : timeline_{timeline},
      catalogue_{catalogue},
      most_leaves_{most_leaves},
      start_{0, cells},
      now_{start_},
      skeleton_search_{timeline, cells.box()} {}

// Enough to find a period as long as the pattern is old.
std::int64_t Prover::search_steps() const {
  const int bits = std::min(now_.generation.bit_length() / 2, 24);
  return std::max(std::int64_t{1} << bits, kFewestSteps);
}

std::optional<AshCertificate> Prover::try_periodic(IslandSurvey::Split split, bool is_steady) {
  std::vector<Mover> movers = std::move(split.leaving);
  const Cells& remainder = split.staying;
  const std::int64_t steps = is_steady ? search_steps() : kFewestSteps;

  std::optional<std::vector<Mover>> parts;
  if (std::optional<Mover> whole = search_mover(timeline_, remainder, steps)) {
    parts.emplace(1, std::move(*whole));
  } else if (is_steady && timeline_.rule().grid().is_plane()) {
    parts = guess_resting_parts(timeline_, catalogue_, remainder, steps * steps / 8);
  }
  if (!parts) return std::nullopt;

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
  return certify_ash(timeline_, now_, std::move(movers));
}

std::optional<Certificate> Prover::try_skeleton() {
  if (!timeline_.rule().grid().is_plane()) return std::nullopt;
  // A pattern that has hardly spread has just one vertex, which the other searches have tried.
  if (now_.cells.box().longer_side() < start_.cells.box().longer_side() * 4) return std::nullopt;
  const std::optional<Sketch> sketch = skeleton_search_.sketch(now_, search_steps() / 8);
  if (!sketch) return std::nullopt;
  if (!sketch->edges.empty()) return certify_growth(timeline_, start_, now_, *sketch);
  std::optional<std::vector<Mover>> movers = movers_of_sketch(timeline_, now_.cells, *sketch);
  if (!movers) return std::nullopt;
  return certify_ash(timeline_, now_, std::move(*movers));
}

std::optional<Certificate> Prover::try_round(BigInt& next_jump) {
  const IslandSurvey survey{timeline_, catalogue_, now_.cells};
  if (std::optional<std::vector<Mover>> movers = survey.movers_if_all_periodic()) {
    if (auto certificate = certify_ash(timeline_, now_, *movers)) return certificate;
    // Two of them will meet. If that is far ahead, nothing is to be learnt before.
    if (const BigInt wait = time_until_all_apart(*movers); wait > next_jump * 4) {
      next_jump = BigInt::power_of_two(wait.bit_length() - 1) - now_.generation;
      return std::nullopt;
    }
  }
  IslandSurvey::Split split = survey.split_off_leaving_ships();
  const Glance last = std::exchange(last_, {now_.cells, split.staying, split.leaving_count});
  const BigInt& age = now_.generation;
  // What is still sending out ships is not periodic, however steady it looks.
  const bool is_steady =
      split.leaving_count <= last.ships_leaving && looks_steady(last.remainder, split.staying, age);
  if (auto certificate = try_periodic(std::move(split), is_steady)) return certificate;
  // What looked like a ship leaving may be a part that the rest needs.
  if (last_.ships_leaving > 0 && looks_steady(last.whole, now_.cells, age)) {
    if (auto certificate = try_periodic({.staying = now_.cells}, true)) return certificate;
  }
  return try_skeleton();
}

// Ends at the end of its youth, or of the budget, if the population never repeats.
void Prover::run_until_calm() {
  for (BigInt before = -1; now_.cells.population() != before && now_.generation < kSoupYouth &&
                           now_.generation != timeline_.max_generations();) {
    before = now_.cells.population();
    const BigInt jump = (now_.generation / (6 * kSoupStride) + 1) * kSoupStride;
    now_ = timeline_.explore(now_, std::min(jump, kSoupYouth - now_.generation));
    give_up_if_intricate();
  }
}

// Leaves are counted at one alignment, which the input's need not be.
void Prover::give_up_if_intricate() const {
  if (most_leaves_ && now_.cells.population() > *most_leaves_ &&
      recentre(now_.cells, {}, timeline_.budget()).tree().leaves().size() > *most_leaves_) {
    throw BudgetError{Resource::kGenerations, "too intricate"};
  }
}

Certificate Prover::prove() {
  const bool is_soup = start_.cells.box().longer_side() <= kLargestSoup;
  for (;;) {
    if (is_soup) run_until_calm();
    history_.push_back({now_.generation, now_.cells.population()});
    BigInt jump = std::max(now_.generation, BigInt{kFirstJump});
    if (std::optional<Certificate> certificate = try_round(jump)) return std::move(*certificate);
    give_up_if_intricate();
    if (is_soup && now_.generation < kSoupYouth && now_.generation != timeline_.max_generations())
      continue;
    now_ = timeline_.explore(now_, jump);
  }
}

}  // namespace lifefate

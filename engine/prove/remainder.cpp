#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "engine/periods/cycle.hpp"
#include "engine/prove/ash_search.hpp"
#include "engine/prove/strategies.hpp"

namespace lifefate {
namespace {

constexpr std::int64_t kFewCells = 500;

// Whether cells might be periodic, to judge by how they were half their age ago.
bool looks_steady(const Cells& before, const Cells& now, const BigInt& generation) {
  const Box then = before.box();
  const Box box = now.box();
  const BigInt change = std::max(abs(box.width - then.width), abs(box.height - then.height));
  return !before.empty() && change <= generation / 64 + 16 &&
         now.population() < before.population() * 3 / 2 + 64;
}

// Whether a search that walks through many phases would take far longer than the jumps between
// rounds.
bool is_dear(const Cells& cells) { return cells.tree().leaves().size() > 128; }

struct Stride {
  std::int64_t steps;
  BigInt unit;
};

// Each step of a large pattern is dear, so they are kept in proportion to the work of exploring.
// Longer steps make up for fewer: a power of two suits HashLife, and hides no period's odd part.
Stride stride_for(const Frontier& frontier, const Cells& cells) {
  const std::int64_t most = frontier.search_steps();
  if (!is_dear(cells)) return {most, 1};
  const int bits = frontier.now().generation.bit_length() - 1;
  const std::uint64_t affordable = frontier.last_jump_work / (cells.tree().leaves().size() * 8);
  const std::int64_t fewest = std::int64_t{1} << std::clamp(bits / 4, 2, 24);
  const auto steps =
      std::min(most, std::max(fewest, static_cast<std::int64_t>(std::bit_floor(affordable))));
  return {steps, BigInt::power_of_two(std::max(bits - 2 * (BigInt{steps}.bit_length() - 1), 0))};
}

bool prove_remainder(Frontier& frontier, IslandSurvey::Split split, bool is_steady) {
  const Timeline& timeline = frontier.timeline;
  std::vector<Mover> movers = std::move(split.leaving);
  const Cells& remainder = split.staying;
  const auto [steps, unit] = is_steady ? stride_for(frontier, remainder) : Stride{4, 1};

  std::optional<std::vector<Mover>> parts;
  if (std::optional<Mover> whole = search_mover(timeline, remainder, steps, unit)) {
    parts.emplace(1, std::move(*whole));
  } else if (is_steady && timeline.rule().grid().is_plane() &&
             (!is_dear(remainder) ||
              (frontier.is_crossed() && frontier.now().generation.bit_length() % 3 == 0))) {
    const std::int64_t horizon =
        frontier.search_steps() * frontier.search_steps() / (is_dear(remainder) ? 64 : 8);
    parts = guess_resting_parts(timeline, frontier.checker.catalogue(), remainder,
                                std::max<std::int64_t>(horizon, 2));
  }
  if (!parts) return false;

  movers = with_escort(parts->front(), std::move(movers), timeline.budget());
  movers.insert(movers.end(), parts->begin() + 1, parts->end());
  return prove_ash(frontier.checker, frontier.now().generation, std::move(movers));
}

}  // namespace

Strategy islands_strategy(Frontier& frontier) {
  struct Round {
    Cells whole;
    Cells remainder;
    std::size_t ships_leaving = 0;
  };
  return [&frontier, kept = Round{}]() mutable {
    const auto& [age, cells] = frontier.now();
    // Listing the islands of what is plainly still growing would cost more than all else.
    if (frontier.population_before > kFewCells &&
        cells.population() * 5 > frontier.population_before * 8) {
      kept = {cells, {}};
      return false;
    }
    const IslandSurvey survey{frontier.timeline, frontier.checker.catalogue(), cells};
    if (std::optional<std::vector<Mover>> movers = survey.movers_if_all_periodic()) {
      if (prove_ash(frontier.checker, age, *movers)) return true;
      // Two of them will meet. If that is far ahead, nothing is to be learnt before.
      const BigInt wait = time_until_all_apart(frontier.timeline.rule(), *movers);
      if (wait > std::max(age, BigInt{64}) * 4) {
        frontier.quiet_until = BigInt::power_of_two(wait.bit_length() - 1);
        return false;
      }
    }
    IslandSurvey::Split split = survey.split_off_leaving_ships();
    const Round last = std::exchange(kept, {cells, split.staying, split.leaving_count});
    // What is still sending out ships is not periodic, however steady it looks.
    const bool is_steady = split.leaving_count <= last.ships_leaving &&
                           looks_steady(last.remainder, split.staying, age);
    if (prove_remainder(frontier, std::move(split), is_steady)) return true;
    // What looked like a ship leaving may be a part that the rest needs.
    return kept.ships_leaving > 0 && looks_steady(last.whole, cells, age) &&
           prove_remainder(frontier, {.staying = cells}, true);
  };
}

Strategy loose_ships_strategy(Frontier& frontier) {
  return [&frontier, ships_leaving = std::numeric_limits<std::size_t>::max()]() mutable {
    constexpr std::int64_t kMostCells = 1000;
    const auto& [age, cells] = frontier.now();
    if (cells.population() > std::min(BigInt{kMostCells}, frontier.population_before * 3 / 2) ||
        !frontier.has_spread(256)) {
      return false;
    }
    const IslandSurvey survey{frontier.timeline, frontier.checker.catalogue(), cells,
                              IslandSurvey::kCoarse};
    if (std::optional<std::vector<Mover>> movers = survey.movers_if_all_periodic()) {
      return prove_ash(frontier.checker, age, std::move(*movers));
    }
    IslandSurvey::Split split = survey.split_off_leaving_ships();
    const bool is_firing = split.leaving_count > std::exchange(ships_leaving, split.leaving_count);
    return !is_firing && prove_remainder(frontier, std::move(split), true);
  };
}

}  // namespace lifefate

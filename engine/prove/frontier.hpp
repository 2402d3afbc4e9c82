#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/universe/universe.hpp"
#include "engine/verify/checker.hpp"

namespace lifefate {

/// How far the search for a proof has run the pattern, and what its strategies have in common.
class Frontier {
 public:
  struct Limits {
    /// The search doesn't go past this generation, though the check of a proof may.
    std::optional<BigInt> max_generations{};
    /// The search ends if it finds more cells than this at one of its looks.
    std::optional<BigInt> max_population{};
    /// Or if it finds a box with a longer side than this.
    std::optional<BigInt> max_side{};
  };

  /// `its_universe` is the one that runs the checker's cells.
  Frontier(Universe& its_universe, Checker& its_checker, Limits its_limits);

  /// Goes further into the unknown, by `generations` or as far as the limits allow. Throws
  /// BudgetError at a limit.
  void explore(BigInt generations);
  void check_population(const BigInt& generation, const BigInt& population);
  [[noreturn]] void throw_out_of_generations() const;

  [[nodiscard]] const Moment& now() const { return now_; }
  [[nodiscard]] BigInt generation_reached() const;
  [[nodiscard]] bool may_run_to(const BigInt& generation) const {
    return !limits.max_generations || generation <= *limits.max_generations;
  }
  /// Whether the box has grown to four times its first size, and `more`.
  [[nodiscard]] bool has_spread(const BigInt& more = 0) const {
    return now_.cells.box().longer_side() >= start.box().longer_side() * 4 + more;
  }
  /// Whether light has long since crossed the pattern as given.
  [[nodiscard]] bool is_crossed() const { return now_.generation > start.box().longer_side() * 4; }
  /// Baby steps enough to find a period as long as the pattern is old.
  [[nodiscard]] std::int64_t search_steps() const;

  Universe& universe;
  Checker& checker;
  const Timeline& timeline;
  const Limits limits;
  const Cells start;

  /// The population at the last round, and the work of the jump since.
  BigInt population_before;
  std::uint64_t last_jump_work = 0;
  /// A strategy sets this if nothing is to be learnt before that generation, which ends the round.
  std::optional<BigInt> quiet_until;
  /// The periods that a user or a file has named, and those that held for all but a few cells.
  std::vector<BigInt> hinted_periods;
  std::vector<BigInt> close_periods;

 private:
  Moment now_;
  std::optional<BigInt> overgrown_at_;
};

}  // namespace lifefate

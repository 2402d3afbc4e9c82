#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/prove/ash_search.hpp"
#include "engine/prove/skeleton_search.hpp"

namespace lifefate {

/// Proposes proofs to a checker in rounds, doubling the generation from one to the next. Its effort
/// depends on the cells alone, never on the clock, so every machine finds the same one.
class Prover {
 public:
  struct Options {
    /// The search doesn't go past this generation, though the check of a proof may.
    std::optional<BigInt> max_generations{};
    /// A pattern that gets this intricate is given up as if its generations had run out.
    std::optional<std::size_t> most_leaves{};
  };

  Prover(Checker& checker, Options options);

  /// Returns once the checker has accepted a proof. Throws BudgetError if there is none in time.
  void prove();

  [[nodiscard]] BigInt generation_reached() const;
  /// The population in each round so far.
  [[nodiscard]] const std::vector<Sample>& history() const { return history_; }

 private:
  struct LastRound {
    Cells whole;
    Cells remainder;
    std::size_t ships_leaving = 0;
  };

  void explore(BigInt generations);
  [[noreturn]] void throw_out_of_generations() const;
  [[nodiscard]] bool is_young() const;
  void run_until_calm();
  void give_up_if_intricate() const;
  [[nodiscard]] bool try_round(BigInt& next_jump);
  [[nodiscard]] bool try_periodic(IslandSurvey::Split split, bool is_steady);
  [[nodiscard]] bool try_skeleton();
  [[nodiscard]] std::int64_t search_steps() const;

  Checker& checker_;
  const Timeline& timeline_;
  Options options_;
  Cells start_;
  Moment now_;
  SkeletonSearch skeleton_search_;
  LastRound last_;
  std::vector<Sample> history_;
};

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "engine/analysis/check/growth.hpp"
#include "engine/analysis/prove/ash_search.hpp"
#include "engine/analysis/prove/skeleton_search.hpp"

namespace lifefate {

using Certificate = std::variant<AshCertificate, GrowthCertificate>;

/// The population at one generation.
struct Sample {
  BigInt generation;
  BigInt population;
};

/// Looks for a certificate in rounds, doubling the generation from one to the next. Its effort
/// depends on the cells alone, never on the clock, so every machine finds the same one.
class Prover {
 public:
  /// For any grid that is not finite. With `most_leaves`, a pattern that gets that intricate is
  /// given up as if its generations had run out.
  Prover(Timeline& timeline, Catalogue& catalogue, const Cells& cells,
         std::optional<std::size_t> most_leaves);

  /// A certificate that its checker has accepted. Throws BudgetError if there is none in time.
  [[nodiscard]] Certificate prove();

  /// The population in each round so far.
  [[nodiscard]] const std::vector<Sample>& history() const { return history_; }

 private:
  // What the last round saw.
  struct Glance {
    Cells whole;
    Cells remainder;
    std::size_t ships_leaving = 0;
  };

  void run_until_calm();
  void give_up_if_intricate() const;
  [[nodiscard]] std::optional<Certificate> try_round(BigInt& next_jump);
  [[nodiscard]] std::optional<AshCertificate> try_periodic(IslandSurvey::Split split,
                                                           bool is_steady);
  [[nodiscard]] std::optional<Certificate> try_skeleton();
  [[nodiscard]] std::int64_t search_steps() const;

  Timeline& timeline_;
  Catalogue& catalogue_;
  std::optional<std::size_t> most_leaves_;
  Moment start_;
  Moment now_;
  SkeletonSearch skeleton_search_;
  Glance last_;
  std::vector<Sample> history_;
};

}  // namespace lifefate

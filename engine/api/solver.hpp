#pragma once

#include <optional>
#include <string>

#include "engine/api/verdict.hpp"
#include "engine/soups/small_run.hpp"
#include "engine/universe/universe.hpp"

namespace lifefate {

/// The time for one proof, or the check of one, when the user names none.
inline constexpr double kProofSeconds = 30;

struct ClassifyOptions {
  /// The search for a proof doesn't go past this generation, though the check of one may.
  std::optional<BigInt> max_generations{};
  Details details{};
  /// A hint, which is tried and never trusted.
  std::optional<BigInt> period{};
  /// The search gives up if it finds more cells than this at one of its looks.
  std::optional<BigInt> max_population{};
  bool with_statistics = false;
  /// The search gives up if it finds a box with a longer side than this.
  std::optional<BigInt> max_side{};
};

/// The one way into the engine, for every front end. Keep it for a batch: it remembers the results
/// and the objects that it has met. One thread at a time may use it. Its errors name no option.
class Solver {
 public:
  Solver() = default;
  explicit Solver(const Universe::Options& options) : universe_{options} {}

  /// Throws what `budget` throws.
  [[nodiscard]] Pattern advance(Pattern pattern, const BigInt& generations,
                                const Budget& budget = {}) {
    return universe_.advance(std::move(pattern), generations, budget);
  }

  /// Proves what becomes of the pattern. A budget that ends is told in the verdict, and takes
  /// nothing from what was proved before. Throws Interrupted.
  [[nodiscard]] Verdict classify(const Pattern& pattern, const ClassifyOptions& options = {},
                                 const Budget& budget = {});

  /// Runs the checkers alone. Throws Refuted, and what `budget` throws.
  [[nodiscard]] Verdict verify(const Certificate& certificate, const Budget& budget = {},
                               bool with_statistics = false);

  /// The canonical apgcode of a pattern that is periodic as it stands, however long. Throws
  /// InputError for any other pattern, and BudgetError if the budget ends first.
  [[nodiscard]] std::string apgcode_of(const Pattern& pattern, const Budget& budget = {});

  /// For work that takes many steps under one rule. It refers to `budget`.
  [[nodiscard]] Timeline timeline(const Rule& rule, const Budget& budget) {
    return {universe_, rule, budget};
  }
  /// For its progress, its counts and its memory.
  [[nodiscard]] Universe& universe() { return universe_; }

 private:
  Checker checker_for(const Pattern& pattern, const Budget& budget);

  Universe universe_;
  std::optional<Catalogue> catalogue_;
  std::optional<SmallRun> small_run_;
};

}  // namespace lifefate

#pragma once

#include <optional>
#include <string>

#include "engine/analysis/fate.hpp"
#include "engine/analysis/objects/catalogue.hpp"
#include "engine/universe/universe.hpp"

namespace lifefate {

struct ClassifyOptions {
  /// The search for a proof doesn't go past this generation, though the check of one may.
  std::optional<BigInt> max_generations{};
  bool find_stray_ash = false;
};

/// Proves what becomes of patterns. Keep it for a batch: it remembers the objects that it has met.
class Classifier {
 public:
  explicit Classifier(Universe& universe) : universe_{universe} {}

  /// Returns `unknown` when a budget ends before the proof. If it ends after, only details that
  /// take a walk through every phase are missing. Throws Interrupted.
  [[nodiscard]] Fate classify(const Pattern& pattern, const ClassifyOptions& options = {},
                              const Budget& budget = {});

  /// The canonical apgcode of a pattern that is periodic as it stands, however long. Throws
  /// InputError for any other pattern, and BudgetError if the budget ends first.
  [[nodiscard]] std::string apgcode_of(const Pattern& pattern, const Budget& budget = {});

 private:
  Catalogue& catalogue_for(const Rule& rule);

  Universe& universe_;
  std::optional<Catalogue> catalogue_;
};

}  // namespace lifefate

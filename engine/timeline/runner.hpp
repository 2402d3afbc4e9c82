#pragma once

#include <memory>

#include "engine/timeline/walk.hpp"

namespace lifefate {

/// All that a checker asks of an engine.
class Runner {
 public:
  virtual ~Runner() = default;

  /// The cells `generations` later, on the rule's grid. Throws what `budget` throws, and stays
  /// usable.
  [[nodiscard]] virtual Cells advance(const Cells& cells, const Rule& rule,
                                      const BigInt& generations, const Budget& budget) = 0;
  /// It must not outlast the runner, which is free for other work meanwhile.
  [[nodiscard]] virtual std::unique_ptr<Walk> walk(const Cells& cells, const Rule& rule,
                                                   const Budget& budget) {
    return std::make_unique<Walk>(*this, cells, rule, budget);
  }
};

}  // namespace lifefate

#pragma once

#include "engine/cells/cells.hpp"
#include "engine/rules/rule.hpp"

namespace lifefate {

/// All that a checker asks of an engine.
class Runner {
 public:
  virtual ~Runner() = default;

  /// The cells `generations` later, on the rule's grid. Throws what `budget` throws, and stays
  /// usable.
  [[nodiscard]] virtual Cells advance(const Cells& cells, const Rule& rule,
                                      const BigInt& generations, const Budget& budget) = 0;
};

}  // namespace lifefate

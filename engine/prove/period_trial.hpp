#pragma once

#include <optional>

#include "engine/verify/checker.hpp"

namespace lifefate {

/// Whether a pattern is so large that each jump of it counts, and a period is worth guessing first.
[[nodiscard]] inline bool is_large(const Cells& cells) {
  return cells.tree().leaves().size() > 512;
}

struct Trial {
  bool is_proved = false;
  /// The cells at the start that didn't return, or that were missing for those that came.
  Cells mismatch{};
  /// They are few, so the period is likely right for the most of the pattern.
  bool is_close = false;
};

/// Tries whether the pattern at `generation` returns after `period`, but for small objects beside
/// it, and proposes that. Without a `shift`, one is looked for.
[[nodiscard]] Trial try_period(Checker& checker, const BigInt& generation, const BigInt& period,
                               std::optional<Point> shift);

}  // namespace lifefate

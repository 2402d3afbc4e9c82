#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/verify/core_view.hpp"

namespace lifefate {

/// A part of a core that never comes within touching distance of the rest: a gun with its stream,
/// say, or a bystander that only keeps pace.
struct CorePart {
  /// The least.
  BigInt period;
  /// Around its cells that are off the chains, or else around those where its chains start.
  std::optional<Box> box{};
  bool has_cells_off_the_chains = false;
  /// What it has in the core's arms.
  std::vector<std::pair<const CoreView::Arm*, const LinkPart*>> link_parts{};
};

/// Splits a core whose arms all have known parts, by a walk through its period. Nothing if
/// `only_if_quick`, and the walk would take over some tenths of a second. Else throws BudgetError
/// if the core is too large to list.
[[nodiscard]] std::optional<std::vector<CorePart>> split_core(const CoreView& view,
                                                              const ShapeStepper& stepper,
                                                              bool only_if_quick);

}  // namespace lifefate

#pragma once

#include <optional>

#include "engine/soups/small_run.hpp"
#include "engine/verify/checker.hpp"

namespace lifefate {

/// The verdict of a SmallRun, for a caller that needs no certificate and no places of objects.
class SoupFate {
 public:
  /// `run` has run `pattern`, and `parts` are its final ones. Nothing if it takes the general
  /// checker.
  [[nodiscard]] static std::optional<Verified> of(const Pattern& pattern, SmallRun& run,
                                                  const std::vector<SmallRun::Part>& parts);
};

}  // namespace lifefate

#pragma once

#include <string>
#include <vector>

#include "engine/describe/scout.hpp"

namespace lifefate {

/// How the population seems to grow, in words that say it is only an estimate, and what the samples
/// rule out for certain. Empty if they are too few to tell.
[[nodiscard]] std::string estimate_growth(const std::vector<Sample>& samples,
                                          const std::vector<Sample>& valleys);

}  // namespace lifefate

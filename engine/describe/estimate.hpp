#pragma once

#include <string>
#include <vector>

#include "engine/universe/timeline.hpp"

namespace lifefate {

/// How the population seems to grow, in words that say it is only an estimate. Empty if the history
/// is too short to tell.
[[nodiscard]] std::string estimate_growth(const std::vector<Sample>& history);

}  // namespace lifefate

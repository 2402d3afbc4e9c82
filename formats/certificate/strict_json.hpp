#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Parses JSON from anyone. Throws InputError for a key that is given twice, which two checkers
/// might read differently, and for more depth or more values than the limits allow.
[[nodiscard]] nlohmann::json parse_strictly(const std::string& text, const Budget& budget);

}  // namespace lifefate

#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Parses a file from anyone, which should be a `kind`, such as "certificate". Throws InputError
/// for a key that is given twice, which two checkers might read differently, and for more depth or
/// more values than the limits allow.
[[nodiscard]] nlohmann::json parse_strictly(std::string bytes, const std::string& kind,
                                            const Budget& budget);

}  // namespace lifefate

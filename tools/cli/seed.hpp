#pragma once

#include <string>

namespace lifefate {

/// A new seed of lower-case letters, so that it never ends in a digit.
[[nodiscard]] std::string fresh_seed();

}  // namespace lifefate

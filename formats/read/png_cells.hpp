#pragma once

#include <string_view>

#include "formats/draft.hpp"

namespace lifefate {

[[nodiscard]] inline bool is_png(std::string_view start) { return start.starts_with("\x89PNG"); }

/// Reads a picture of one pixel a cell, in which the darker of two colours is alive. Throws
/// InputError for one that may be meant otherwise.
[[nodiscard]] Draft read_png(std::string_view bytes, const Budget& budget);

}  // namespace lifefate

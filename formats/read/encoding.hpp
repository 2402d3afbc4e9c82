#pragma once

#include <string>
#include <string_view>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Whether text that starts with these bytes is UTF-16 or UTF-32.
[[nodiscard]] bool is_wide_text(std::string_view start);

/// Turns UTF-16 and UTF-32 into UTF-8, and drops a byte order mark. Other bytes stay as they are.
/// Throws InputError for a file that is plainly something else, such as a picture or an archive.
[[nodiscard]] std::string decode_text(std::string bytes, const Budget& budget);

}  // namespace lifefate

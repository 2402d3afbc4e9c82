#pragma once

#include <string_view>

#include "formats/read/reading.hpp"

// A forum's [code] tags and Markdown's fences.

namespace lifefate {

/// Where the content of a code block starts, if one opens on this line. Null otherwise.
[[nodiscard]] const char* block_content(std::string_view line);

/// Narrows the reading to the code block that opens on its current line.
void enter_block(Reading& reading);

}  // namespace lifefate

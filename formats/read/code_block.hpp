#pragma once

#include <string_view>

#include "formats/read/lines.hpp"

// A forum's [code] tags and Markdown's fences.

namespace lifefate {

/// Where the content of a code block starts, if one opens on this line. Null otherwise.
[[nodiscard]] const char* block_content(std::string_view line);

struct CodeBlock {
  Lines inside;
  Lines after;
};

/// The one that opens on this line.
[[nodiscard]] CodeBlock code_block_at(Lines lines);

}  // namespace lifefate

#pragma once

#include "formats/read/reading.hpp"

namespace lifefate {

/// Finds the pattern in a text, past any title and inside any forum tags or Markdown fence, and
/// reads it with the reader for its format. Text that fits no format is refused.
void read_any_format(Reading& reading);

/// Whether `read_any_format` will go by an RLE's header, outside any code block.
[[nodiscard]] bool declares_rle(const Lines& lines);

}  // namespace lifefate

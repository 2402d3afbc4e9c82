#pragma once

#include "formats/read/reading.hpp"

namespace lifefate {

using Reader = void (*)(Reading&);

/// Moves past any title, and gives the reader for the format there. Null if a code block opens
/// there instead. Text that fits no format throws NoPattern.
[[nodiscard]] Reader find_reader(Reading& reading, bool is_in_block);

/// Whether `find_reader` will go by an RLE's header, outside any code block.
[[nodiscard]] bool declares_rle(const Lines& lines);

}  // namespace lifefate

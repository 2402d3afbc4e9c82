#pragma once

#include "formats/read/reading.hpp"

namespace lifefate {

/// Finds the pattern in a text, past any title and inside any forum tags or Markdown fence, and
/// reads it with the reader for its format. Text that fits no format is refused.
void read_any_format(Reading& reading);

}  // namespace lifefate

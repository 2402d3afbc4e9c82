#pragma once

#include <string>
#include <string_view>

#include "formats/unicode.hpp"

namespace lifefate {

/// `text` with a space for each character that could end a line or steer a terminal: the control
/// characters but the tab, and Unicode's line and paragraph separators.
[[nodiscard]] std::string without_controls(std::string_view text);

/// `text` made safe to show on a terminal or a page.
[[nodiscard]] inline std::string printable(std::string_view text) {
  return without_controls(as_utf8(text));
}

}  // namespace lifefate

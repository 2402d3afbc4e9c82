#pragma once

#include <string_view>

#include "engine/cells/cells.hpp"

namespace lifefate {

inline constexpr std::string_view kSoupPrefix = "soup:";
inline constexpr int kSoupSide = 16;

/// The SHA-256 of `text` as 16 rows of 16 cells from (0,0), high bit first: apgsearch's C1 soup.
[[nodiscard]] Cells soup_cells(std::string_view text);

}  // namespace lifefate

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lifefate {

using TableRow = std::vector<std::string>;

/// Lines of aligned columns. `alignment` has an `l` or an `r` for each column.
[[nodiscard]] std::string aligned(const std::vector<TableRow>& rows, std::string_view alignment,
                                  std::string_view indent = "");

}  // namespace lifefate

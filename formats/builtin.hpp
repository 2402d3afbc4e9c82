#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace lifefate {

/// The names of the patterns compiled into the program, in alphabetical order.
[[nodiscard]] std::vector<std::string_view> builtin_names();

/// A built-in pattern's RLE.
[[nodiscard]] std::optional<std::string_view> builtin_text(std::string_view name);

/// The built-in name that `misspelt` was probably meant to be.
[[nodiscard]] std::optional<std::string_view> nearest_builtin(std::string_view misspelt);

}  // namespace lifefate

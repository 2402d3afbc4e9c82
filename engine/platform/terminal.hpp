#pragma once

#include <cstddef>
#include <string_view>

namespace lifefate {

/// Ignores a failure, since there is nowhere to report it.
void write_to_stderr(std::string_view text);

[[nodiscard]] bool stderr_is_terminal();

/// The width of the terminal behind stderr, or the usual one.
[[nodiscard]] std::size_t terminal_columns();

}  // namespace lifefate

#pragma once

#include <optional>
#include <string_view>
#include <vector>

// The fields of one row of a matrix, as spreadsheets, R, NumPy and pandas write them.

namespace lifefate {

using Fields = std::vector<std::string_view>;

/// Runs of blanks separate the fields.
inline constexpr char kBlanks = ' ';
/// Nothing separates them: each digit is a field.
inline constexpr char kNoSeparator = '\0';

/// The separator that `line` uses: a semicolon, a tab, a comma, kBlanks or kNoSeparator.
[[nodiscard]] char separator_of(std::string_view line);

/// Splits a line, less the brackets of a printed array. Fields keep their quotes.
void split_fields(std::string_view line, char separator, Fields& fields);

/// Where the next row of a nested list starts, if it is on the same line. Null otherwise.
[[nodiscard]] const char* next_row_on_line(std::string_view line);

[[nodiscard]] std::string_view unquoted(std::string_view field);

/// The state that a field stands for: 0 or 1 in any notation, or TRUE or FALSE.
[[nodiscard]] std::optional<bool> cell_value(std::string_view field);

[[nodiscard]] bool is_number(std::string_view field);

}  // namespace lifefate

#pragma once

#include <string_view>

#include "formats/read/reading.hpp"

// One reader for each format. Each reads the preamble, goes on from the current line and fills in
// the draft. Beside it is the test by which `find_reader` knows the format's first line.

namespace lifefate {

/// Whether this is the first line of a format that declares itself.
[[nodiscard]] bool starts_pattern(std::string_view line);

void read_rle(Reading& reading);
[[nodiscard]] bool is_rle_header(std::string_view line);
/// Where a header starts on a line that has lost its line ends, as in "Code: Select all x = 3,
/// y = 3, rule = ...". Null if none does.
[[nodiscard]] const char* header_after_words(std::string_view line);
/// Whether such a line also has the runs, up to their `!`.
[[nodiscard]] bool is_joined_rle(std::string_view line);
/// Runs, and not words such as "boo!".
[[nodiscard]] bool is_line_of_runs(std::string_view line);
/// Whether RLE runs, with no header, start at this line.
[[nodiscard]] bool starts_bare_rle(Lines lines);

void read_plaintext(Reading& reading);
[[nodiscard]] bool looks_like_plaintext_row(std::string_view line);

/// Plaintext with `#` for a live cell.
void read_hash_rows(Reading& reading);
[[nodiscard]] bool is_hash_row(std::string_view line);

void read_dblife(Reading& reading);
/// Whether rows start here of which one has a count, or is a cursor line.
[[nodiscard]] bool starts_dblife(Lines lines);

void read_mcell(Reading& reading);

void read_xlife(Reading& reading);
/// Whether this line is `#A` or `#R`, above a pair of numbers.
[[nodiscard]] bool starts_xlife(Lines lines);
/// Fails if a line of the text is `#I`.
void refuse_xlife_include(Reading& reading);

void read_life105(Reading& reading);
void read_life106(Reading& reading);
/// The "1.05" or "1.06" of a `#Life` line. Empty for any other line.
[[nodiscard]] std::string_view life_version(std::string_view line);
[[nodiscard]] bool starts_life105_block(std::string_view line);

void read_macrocell(Reading& reading);

void read_matrix(Reading& reading);
/// Whether a matrix, or its row of column names, starts at this line.
[[nodiscard]] bool starts_matrix(Lines lines);

void read_apgcode(Reading& reading);
/// With or without its rule, or as one of Catagolue's links to an object or a soup.
[[nodiscard]] bool looks_like_apgcode(std::string_view word);
/// Beside another pattern, a link is only a reference.
[[nodiscard]] inline bool is_bare_apgcode(std::string_view word) {
  return word.starts_with('x') && looks_like_apgcode(word);
}

}  // namespace lifefate

#pragma once

#include <string_view>

#include "formats/read/reading.hpp"

// One reader for each format. Each starts at the current line and fills in the draft. Beside it is
// the test by which `read_any_format` knows the format's first line.

namespace lifefate {

void read_rle(Reading& reading);
[[nodiscard]] bool is_rle_header(std::string_view line);
/// Whether RLE runs, with no header, start at this line.
[[nodiscard]] bool starts_bare_rle(Lines lines);

void read_plaintext(Reading& reading);
[[nodiscard]] bool looks_like_plaintext_row(std::string_view line);

void read_life105(Reading& reading);
void read_life106(Reading& reading);

void read_macrocell(Reading& reading);

void read_matrix(Reading& reading);
/// Whether a matrix, or its row of column names, starts at this line.
[[nodiscard]] bool starts_matrix(Lines lines);

void read_apgcode(Reading& reading);
[[nodiscard]] bool looks_like_apgcode(std::string_view word);

}  // namespace lifefate

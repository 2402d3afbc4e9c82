#pragma once

#include <string>

#include "formats/read/reading.hpp"

namespace lifefate {

/// Gives a draft its final rule and its place on that rule's grid, as docs/formats.md describes.
/// Throws InputError if it doesn't fit: cells are never clipped.
[[nodiscard]] Pattern place_on_grid(Draft draft, const std::string& source,
                                    const LoadOptions& options);

/// `pattern` under another rule: where it is if the new grid holds it, and else centred.
[[nodiscard]] Pattern placed_under(const Rule& rule, const Pattern& pattern);

}  // namespace lifefate

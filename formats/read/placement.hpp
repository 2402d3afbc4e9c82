#pragma once

#include <string>

#include "formats/load.hpp"

namespace lifefate {

/// Gives a draft its final rule and its place on that rule's grid, as docs/formats.md describes.
/// Throws InputError if it doesn't fit: cells are never clipped.
[[nodiscard]] Pattern place_on_grid(Draft draft, const std::string& source,
                                    const LoadOptions& options);

/// `pattern` under another rule: where it is if the new grid holds it, and else centred.
[[nodiscard]] Pattern placed_under(const Rule& rule, const Pattern& pattern);

/// `pattern` as it would have been loaded with this rule, which is how a sweep places it. Once its
/// cells have changed, that is as `placed_under` does.
[[nodiscard]] Pattern as_loaded_under(const Rule& rule, const Pattern& pattern,
                                      const std::string& source = {}, const Warn& warn = {});

}  // namespace lifefate

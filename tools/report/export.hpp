#pragma once

#include "formats/save.hpp"

// Saving for the libraries, which have no options to fall back on.

namespace lifefate {

/// The format that the extension asks for. Throws UsageError if it asks for none.
[[nodiscard]] Format format_for_saving(const std::string& path);

/// Options that can write any format, an apgcode included. They refer to `budget`.
[[nodiscard]] SaveOptions save_options(Format format, const Budget& budget);

}  // namespace lifefate

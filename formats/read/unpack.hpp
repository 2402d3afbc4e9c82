#pragma once

#include <string>
#include <vector>

#include "formats/load.hpp"
#include "formats/read/content.hpp"

namespace lifefate {

/// The patterns of a zip archive, a picture or a text, with their labels. There is at least one.
[[nodiscard]] std::vector<FoundPattern> unpack(Content& content, const std::string& source,
                                               const LoadOptions& options, const Budget& budget);

}  // namespace lifefate

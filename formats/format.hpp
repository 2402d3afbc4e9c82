#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lifefate {

enum class Format { kRle, kPlaintext, kLife105, kLife106, kMacrocell, kCsv, kApgcode };

/// The format called `rle`, `cells`, `life105`, `life106`, `mc`, `csv` or `apgcode`. Throws
/// UsageError for another name.
[[nodiscard]] Format format_named(std::string_view name);

/// The format that a file's extension, less any `.gz`, asks for.
[[nodiscard]] std::optional<Format> format_of_file(std::string_view path);

/// In lower case, with its dot.
[[nodiscard]] std::string extension_of(std::string_view path);

[[nodiscard]] bool asks_for_gzip(std::string_view path);

}  // namespace lifefate

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/cells/pattern.hpp"
#include "formats/warn.hpp"

namespace lifefate {

struct LoadOptions {
  /// Replaces the input's rule and its grid. The input's own may then be one that isn't supported.
  std::optional<Rule> rule{};
  /// Replaces the grid alone.
  std::optional<Grid> grid{};
  Warn warn{};
};

// Each of these throws FileError, naming the source and the line, for anything that it can't read
// with certainty. The content tells the format.

/// Reads an INPUT: `-`, a file, a built-in name, `soup:TEXT`, an apgcode or an inline RLE.
[[nodiscard]] Pattern load_input(const std::string& input, const LoadOptions& options = {},
                                 const Budget& budget = {});

[[nodiscard]] Pattern load_file(const std::filesystem::path& file, const LoadOptions& options = {},
                                const Budget& budget = {});

/// Reads the built-in pattern of that name, and never a file.
[[nodiscard]] Pattern load_builtin(std::string_view name, const LoadOptions& options = {},
                                   const Budget& budget = {});

/// Reads the bytes of a pattern file. Messages call it `source`.
[[nodiscard]] Pattern load_bytes(std::string bytes, const std::string& source,
                                 const LoadOptions& options = {}, const Budget& budget = {});

/// What messages call an INPUT: stdin by that name, and a long inline pattern cut short.
[[nodiscard]] std::string source_name(const std::string& input);

}  // namespace lifefate

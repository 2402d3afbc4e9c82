#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/platform/budget.hpp"
#include "formats/format.hpp"
#include "formats/warn.hpp"

namespace lifefate {

[[nodiscard]] bool is_named_as_pattern(std::string_view path);

/// Of the files of a folder or an archive that are not read.
[[nodiscard]] std::string left_out_warning(const std::string& source, std::size_t count,
                                           const std::string& example);

/// The files at any depth whose names end as patterns' do, sorted by path. Hidden files and linked
/// folders are left out. One warning counts the other files. Throws FileError.
[[nodiscard]] std::vector<std::string> pattern_files_under(const std::filesystem::path& folder,
                                                           const Warn& warn, const Budget& budget);

}  // namespace lifefate

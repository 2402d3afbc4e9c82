#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// The files at any depth, sorted by path. Hidden files, streams and linked folders are left out.
/// Throws FileError.
[[nodiscard]] std::vector<std::string> files_under(const std::filesystem::path& folder,
                                                   const Budget& budget);

}  // namespace lifefate

#include "formats/folder.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/platform/ascii.hpp"
#include "engine/platform/folder_walk.hpp"
#include "formats/format.hpp"

namespace lifefate {
namespace {

bool is_named_as_pattern(const std::filesystem::path& file) {
  const std::string extension =
      lower_case((asks_for_gzip(file.string()) ? file.stem() : file).extension().string());
  return format_of_file(extension) || extension == ".mcl" || extension == ".l";
}

}  // namespace

std::vector<std::string> pattern_files_under(const std::filesystem::path& folder, const Warn& warn,
                                             const Budget& budget) {
  std::vector<std::string> files;
  std::vector<std::string> others;
  for (std::string& file : files_under(folder, budget)) {
    (is_named_as_pattern(file) ? files : others).push_back(std::move(file));
  }
  if (!others.empty() && warn) {
    warn(fmt::format("{}: left out {} with no pattern's extension, such as {}", folder.string(),
                     others.size() == 1 ? "1 file" : fmt::format("{} files", others.size()),
                     others.front()));
  }
  return files;
}

}  // namespace lifefate

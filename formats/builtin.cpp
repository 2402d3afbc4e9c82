#include "formats/builtin.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "engine/platform/ascii.hpp"
#include "engine/platform/embedded_file.hpp"

namespace lifefate {

std::span<const EmbeddedFile> pattern_files();

namespace {

std::string_view stem(std::string_view file) { return file.substr(0, file.rfind('.')); }

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return is_one_of(c, "-_ "); });
  return letters;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> builtin_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : pattern_files()) names.push_back(stem(file.name));
  std::ranges::sort(names);
  return names;
}

std::optional<std::string_view> builtin_text(std::string_view name) {
  for (const EmbeddedFile& file : pattern_files()) {
    if (stem(file.name) == name) return file.content;
  }
  return std::nullopt;
}

std::optional<std::string_view> nearest_builtin(std::string_view misspelt) {
  const std::string typed = letters_of(stem(misspelt.substr(0, 64)));
  std::optional<std::string_view> nearest;
  std::size_t least = (typed.size() + 2) / 3 + (typed.size() > 3 ? 1 : 0);
  for (const std::string_view name : builtin_names()) {
    const std::string letters = letters_of(name);
    const bool overlaps = std::min(typed.size(), letters.size()) >= 5 &&
                          (letters.starts_with(typed) || typed.starts_with(letters));
    const std::size_t distance = std::min(edit_distance(typed, letters), overlaps ? 2 : least);
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

}  // namespace lifefate

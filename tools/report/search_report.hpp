#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/api/soup_search.hpp"
#include "formats/soup.hpp"

namespace lifefate {

/// A soup search with what is needed to name its soups.
struct SearchReport {
  std::string seed;
  std::uint64_t first = 0;
  Rule rule;
  SoupCensus census;

  /// The text whose hash is the soup of this number.
  [[nodiscard]] std::string soup_text(std::uint64_t number) const {
    return seed + std::to_string(number);
  }
  /// The INPUT that loads it.
  [[nodiscard]] std::string soup_input(std::uint64_t number) const {
    return std::string{kSoupPrefix} + soup_text(number);
  }
};

/// The entries of a census, the commonest first.
template <class Map, class Count>
[[nodiscard]] auto commonest_first(const Map& census, const Count& count) {
  std::vector<std::pair<std::string, typename Map::mapped_type>> entries{census.begin(),
                                                                         census.end()};
  std::ranges::stable_sort(entries, std::greater{},
                           [&](const auto& entry) { return std::invoke(count, entry.second); });
  return entries;
}

}  // namespace lifefate

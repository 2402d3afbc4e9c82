#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/certificate/soup_census.hpp"
#include "engine/rules/rule.hpp"
#include "formats/soup.hpp"

namespace lifefate {

/// A census with what is needed to name its soups.
struct SearchReport {
  struct Seeded {
    std::string seed;
    SoupSymmetry symmetry;
    std::uint64_t first;
  };

  Rule rule;
  /// Nothing for a list of inputs.
  std::optional<Seeded> seeded;
  const SoupCensus& census;
  /// The INPUT that loads the soup of a number.
  std::function<std::string(std::uint64_t)> input;
  /// How many to list for each object, if the user has asked.
  std::optional<std::size_t> samples;
};

/// The entries of a census, the commonest first.
template <class Map, class Count>
[[nodiscard]] auto commonest_first(const Map& census, const Count& count) {
  std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> entries{census.begin(),
                                                                                    census.end()};
  std::ranges::stable_sort(entries, std::greater{},
                           [&](const auto& entry) { return std::invoke(count, entry.second); });
  return entries;
}

}  // namespace lifefate

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/certificate/fate.hpp"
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

}  // namespace lifefate

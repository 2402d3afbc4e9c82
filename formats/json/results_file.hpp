#pragma once

#include <string>

#include "engine/certificate/soup_census.hpp"
#include "engine/platform/budget.hpp"
#include "engine/rules/rule.hpp"
#include "formats/soup.hpp"

// The results file of a search, which docs/searching.md describes.

namespace lifefate {

/// All that decides what a range of soups adds to a census.
struct SoupSource {
  Rule rule;
  std::string seed;
  SoupSymmetry symmetry;
  BigInt max_generations;
  std::size_t samples = 1;
};

struct SearchResults {
  SoupSource source;
  SoupCensus census;
};

/// Throws InputError if the seed is not UTF-8.
[[nodiscard]] std::string write_results(const SoupSource& source, const SoupCensus& census);

/// Reads any version. Throws InputError, naming the line or the field.
[[nodiscard]] SearchResults read_results(std::string bytes, const Budget& budget);

}  // namespace lifefate

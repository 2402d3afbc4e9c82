#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/cells/pattern.hpp"
#include "engine/universe/engine.hpp"

namespace lifefate {

/// The census of a range of soups, which are known by their numbers.
struct SoupCensus {
  struct Find {
    std::uint64_t count = 0;
    std::uint64_t first_soup = 0;
  };
  struct Life {
    std::uint64_t soup = 0;
    BigInt lifespan;
  };

  std::uint64_t soups = 0;
  std::map<std::string, Find> finds;  ///< By apgcode.
  /// The longest-lived soup that settles; of equals, the first.
  std::optional<Life> longest;
  std::vector<std::uint64_t> growing;
  std::vector<std::uint64_t> unknown;

  /// Adds the range that follows this one.
  void append(const SoupCensus& later);
};

struct SoupSearch {
  /// On the plane.
  Rule rule;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  /// Makes a soup from its number. Several threads call it at once.
  std::function<Cells(std::uint64_t)> soup;
  /// Each soup's budget, which holds no seconds so that every machine gives the same census.
  BigInt max_generations = BigInt::power_of_two(32);
  /// The longest life of another part of the same search. Shorter ones need not be reported.
  BigInt record = 0;
  Engine engine = Engine::kAuto;
  /// 0 is one for each core.
  unsigned threads = 0;
  /// Told the number of soups finished, by one thread at a time.
  std::function<void(std::uint64_t)> progress{};
};

/// Adds each soup's proved fate to `census`, which doesn't depend on the threads. If this throws,
/// for the budget or an interrupt, `census` holds the first `census.soups` soups, all complete.
void search_soups(const SoupSearch& search, SoupCensus& census, const Budget& budget = {});

}  // namespace lifefate

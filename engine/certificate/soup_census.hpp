#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/numbers/big_int.hpp"

namespace lifefate {

/// Soups are known by their numbers.
struct SoupRange {
  std::uint64_t first = 0;
  std::uint64_t count = 0;

  [[nodiscard]] std::uint64_t end() const { return first + count; }
  friend bool operator==(const SoupRange&, const SoupRange&) = default;
};

/// What growing soups are grouped by: fields of their fates, each empty if it is absent.
struct GrowthKind {
  std::string name{};
  std::string period{};
  std::string growth{};
  std::string quadratic{};

  friend auto operator<=>(const GrowthKind&, const GrowthKind&) = default;
};

/// What some ranges of soups gave. Censuses add up in any order, and to the same sum.
struct SoupCensus {
  using Soups = std::vector<std::uint64_t>;  ///< In order.

  struct Find {
    std::uint64_t count = 0;
    /// The first soups that gave it.
    Soups samples{};

    friend bool operator==(const Find&, const Find&) = default;
  };
  struct Life {
    std::uint64_t soup = 0;
    BigInt lifespan;

    friend bool operator==(const Life&, const Life&) = default;
  };

  /// In order, and no two adjoin.
  std::vector<SoupRange> finished{};
  std::map<std::string, Find> finds{};  ///< By apgcode.
  /// The longest-lived soup that settles; of equals, the first.
  std::optional<Life> longest{};
  /// A kind with no name holds those that a results file of version 1 lists.
  std::map<GrowthKind, Soups> growth{};
  Soups unknown{};

  [[nodiscard]] std::uint64_t soups() const;
  [[nodiscard]] Soups growing() const;
  [[nodiscard]] BigInt record() const { return longest ? longest->lifespan : 0; }
  [[nodiscard]] bool counts(std::uint64_t soup) const;
  /// The parts of `wanted` that are not finished.
  [[nodiscard]] std::vector<SoupRange> missing(const SoupRange& wanted) const;

  void offer(const Life& life);
  /// Throws InputError, and changes nothing, if a soup would be counted twice.
  void add(const SoupCensus& other, std::size_t most_samples);

  friend bool operator==(const SoupCensus&, const SoupCensus&) = default;
};

/// Adds `more` to `soups`. It is quick if they come last.
void merge_into(SoupCensus::Soups& soups, const SoupCensus::Soups& more);

}  // namespace lifefate

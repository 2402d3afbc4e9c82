#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/cells/quadtree.hpp"

namespace lifefate {

/// A leaf as the kernel runs it: the even rows, and then the odd ones. The rows above and below a
/// vector of them are then in one other vector.
struct alignas(64) WovenLeaf {
  static constexpr std::size_t kHalf = kLeafSide / 2;

  std::array<std::uint32_t, kLeafSide> words;

  [[nodiscard]] static WovenLeaf of(const Leaf& leaf) {
    WovenLeaf woven;
    for (std::size_t i = 0; i < kHalf; ++i) {
      woven.words[i] = leaf.rows[2 * i];
      woven.words[kHalf + i] = leaf.rows[2 * i + 1];
    }
    return woven;
  }
  [[nodiscard]] Leaf leaf() const {
    Leaf leaf;
    for (std::size_t i = 0; i < kHalf; ++i) {
      leaf.rows[2 * i] = words[i];
      leaf.rows[2 * i + 1] = words[kHalf + i];
    }
    return leaf;
  }
};

/// The numbers of the leaves around one, in reading order. Leaf 0 is always empty.
using LeafLinks = std::array<std::uint32_t, 8>;

/// What a generation did to a leaf.
struct LeafReport {
  static constexpr unsigned kNorth = 1;
  static constexpr unsigned kSouth = 2;
  static constexpr unsigned kWest = 4;
  static constexpr unsigned kEast = 8;
  static constexpr unsigned kEdges = 15;
  static constexpr unsigned kAnywhere = 16;
  /// It differs from the generation before.
  static constexpr unsigned kChanged = 32;

  /// Where it may differ from the leaf that it overwrote.
  std::uint16_t flags;
  std::uint16_t population;
};

/// One generation of the leaves that are `awake`. All else is indexed by a leaf's number.
struct LeavesJob {
  std::span<const std::uint32_t> awake;
  const LeafLinks* links;
  const WovenLeaf* from;
  WovenLeaf* to;
  /// In the order of `awake`. Without `is_watched`, they lack kChanged and the population.
  LeafReport* reports;
  bool is_odd;
  bool is_watched;
};

}  // namespace lifefate

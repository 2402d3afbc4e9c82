#pragma once

#include <cstddef>

#include "engine/cells/cells.hpp"
#include "engine/dense/novelty.hpp"
#include "engine/simd/tile.hpp"

namespace lifefate {

/// Brute force on the plane, for patterns in which little recurs. Its work and its size are counted
/// in tiles, whatever it is made of.
class PlaneField {
 public:
  /// Whether the cells are near enough together for 64-bit places.
  [[nodiscard]] static bool can_hold(const Cells& cells) { return cells.tree().level() <= 60; }
  /// Roughly the most memory that a leaf with cells takes, with the empty space around it.
  static constexpr std::size_t kBytesPerLeaf = 2048;

  virtual ~PlaneField() = default;

  /// Advances by 1 to kTileGenerations, and tells `meter`, if any, of what changes. After an
  /// exception the field is useless.
  virtual void step(int generations, NoveltyMeter* meter, const Budget& budget) = 0;

  /// If all sleeps, a time after which the cells are the same again. Else 0.
  [[nodiscard]] virtual int sleeping_period() const = 0;
  [[nodiscard]] virtual std::size_t awake_tiles() const = 0;
  [[nodiscard]] virtual std::size_t tiles() const = 0;
  /// The memory that the next step may add. The index doubles now and then, and the cells are
  /// exported in the end.
  [[nodiscard]] std::size_t bytes_for_next_step() const {
    return tiles() * 768 + awake_tiles() * 256;
  }

  /// The cells, in a tree aligned as the first one was.
  [[nodiscard]] virtual Cells cells(const Budget& budget) = 0;
};

}  // namespace lifefate

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lifefate {

/// The most generations that a TileJob can run, and so the width of a tile's margin.
inline constexpr int kTileGenerations = 8;
inline constexpr int kTileSide = 48;

/// 48×48 cells, folded as the kernel runs them: the two middle rows first, then each pair further
/// out, the upper row before the lower. Cell x of a row is bit x + kTileGenerations.
struct alignas(64) Tile {
  std::array<std::uint64_t, kTileSide> words;

  [[nodiscard]] static constexpr std::size_t slot(std::size_t y) {
    return y < kTileSide / 2 ? kTileSide - 2 - 2 * y : 2 * y + 1 - kTileSide;
  }
  [[nodiscard]] std::uint64_t& row(std::size_t y) { return words[slot(y)]; }
  [[nodiscard]] std::uint64_t row(std::size_t y) const { return words[slot(y)]; }
};

/// Four tiles that meet at a corner, and the tile centred on that corner, to be replaced by its
/// cells some generations later.
struct TileJob {
  const Tile* nw;
  const Tile* ne;
  const Tile* sw;
  const Tile* se;
  Tile* middle;
  /// Out: bit 0 to 3 is set if the middle changed within 32 cells of its nw, ne, sw or se corner,
  /// which is all that a job centred there reads of it.
  unsigned changed_corners;
};

}  // namespace lifefate

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lifefate {

/// 64×64 cells in eight bands of eight rows, with the bands interleaved: the same row of all bands
/// lies together. In vectors, the row above is then simply the vector before, and only the ends of
/// the bands need their lanes moved. Cell x of a row is bit x.
struct alignas(64) BandedSquare {
  static constexpr std::size_t kSide = 64;
  static constexpr std::size_t kBands = 8;
  static constexpr std::size_t kBandRows = kSide / kBands;

  std::array<std::uint64_t, kSide> words;

  [[nodiscard]] static constexpr std::size_t slot(std::size_t y) {
    return y % kBandRows * kBands + y / kBandRows;
  }
  [[nodiscard]] std::uint64_t& row(std::size_t y) { return words[slot(y)]; }
  [[nodiscard]] std::uint64_t row(std::size_t y) const { return words[slot(y)]; }
};

/// The middle 48×48 cells of a BandedSquare whose margin is empty.
using Tile = BandedSquare;

/// The most generations that a TileJob can run, and so the width of a tile's margin.
inline constexpr int kTileGenerations = 8;
inline constexpr int kTileSide = 48;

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

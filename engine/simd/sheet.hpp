#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lifefate {

/// A fixed rectangle of cells, laid out so that a square of 32×32 runs in four registers.
///
/// A *word* is 24 cells of a row, and a *lane* is four words above each other. A column keeps the
/// first words of all its lanes together, then the second, and so on. So one vector holds every
/// fourth row, and the rows above and below are in the same places of two other vectors.
///
/// Two sheets take turns, the second lying half a column further east. A square across two columns
/// of one runs kGenerations, and its middle is a column of the other.
struct Sheet {
  static constexpr int kGenerations = 4;
  static constexpr int kWordCells = 24;
  static constexpr int kLaneRows = 4;
  static constexpr int kColumns = 64;
  static constexpr int kBandLanes = 64;
  static constexpr int kBands = 5;
  static constexpr int kLanes = kBands * kBandLanes;
  /// Empty lanes before the first and after the last.
  static constexpr int kMargin = 4;

  /// A set of lanes.
  struct LaneSet {
    /// For each band, the columns that may have any.
    std::array<std::uint64_t, kBands> columns;
    std::array<std::array<std::uint64_t, kColumns>, kBands> lanes;

    void add(std::size_t band, std::size_t column, std::uint64_t bits) {
      lanes[band][column] |= bits;
      columns[band] |= std::uint64_t{bits != 0 ? 1U : 0U} << column;
    }
    /// Adds the lanes above and below them too. The very first and last are not among `bits`.
    void add_around(std::size_t band, std::size_t column, std::uint64_t bits) {
      add(band, column, bits | bits << 1U | bits >> 1U);
      if ((bits & 1U) != 0) add(band - 1, column, std::uint64_t{1} << (kBandLanes - 1U));
      if (bits >> (kBandLanes - 1U) != 0) add(band + 1, column, 1);
    }
    [[nodiscard]] bool empty() const {
      std::uint64_t any = 0;
      for (const std::uint64_t each : columns) any |= each;
      return any == 0;
    }
  };

  /// The lanes that may differ from what the other sheet would make of them.
  LaneSet stale;
  /// The lanes that may hold cells.
  LaneSet used;
  std::array<std::array<std::array<std::uint32_t, kLanes + 2 * kMargin>, kLaneRows>, kColumns>
      words;
};

using SheetPair = std::array<Sheet, 2>;

}  // namespace lifefate

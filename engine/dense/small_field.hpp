#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/cells/bitmap.hpp"
#include "engine/platform/page_array.hpp"
#include "engine/simd/kernel.hpp"

namespace lifefate {

/// A piece of the plane, about 1,500 by 1,300 cells, for running one small pattern after another
/// with no allocation. Only a change wakes the cells near it, so a period that divides kStride
/// sleeps.
class SmallField {
 public:
  static constexpr int kStride = 2 * Sheet::kGenerations;
  static constexpr int kWidth = Sheet::kColumns * Sheet::kWordCells;
  static constexpr int kHeight = Sheet::kLanes * Sheet::kLaneRows;

  struct Place {
    int x;
    int y;
  };
  struct Extent {
    /// Holds all the cells, and may be a few rows larger.
    Rect box;
    /// A live cell at or near each side: west, north, east and south.
    std::array<Place, 4> outermost;
  };
  struct Activity {
    int awake_lanes = 0;
    /// A hash of a sample of them.
    std::uint64_t signature = 0;
  };

  explicit SmallField(const Kernel& kernel) : kernel_{kernel} {}

  /// The field must then be cleared.
  void use_kernel(const Kernel& kernel) { kernel_ = kernel; }
  void clear();
  /// Flips these cells, moved by (dx, dy). False, and nothing changes, if one is near the edge.
  [[nodiscard]] bool toggle(const Bitmap& bitmap, int dx, int dy);
  /// `generations` is a multiple of kStride, or less than it just after `restore`. False if the
  /// pattern comes to the edge, and then the field must be cleared.
  [[nodiscard]] bool advance(int generations);

  /// Four words of a column.
  struct Lane {
    int column;
    int number;
    std::array<std::uint32_t, Sheet::kLaneRows> words;
  };
  /// Appends all the cells.
  void save(std::vector<Lane>& lanes) const;
  void restore(std::span<const Lane> lanes);

  /// Nothing if there are no cells.
  [[nodiscard]] const std::optional<Extent>& extent();
  [[nodiscard]] int population() const;
  [[nodiscard]] Activity activity() const;
  [[nodiscard]] bool is_awake_at(const Place& place) const;

  /// The cells that steps of at most 2 join to a live one. Nothing if they spread over more than
  /// `most_rows`, or too far sideways: 17 cells from `seed` never are.
  [[nodiscard]] std::optional<Bitmap> island_at(const Place& seed, int most_rows) const;
  /// Lists all islands, or returns false if one is too large.
  [[nodiscard]] bool list_islands(std::vector<Bitmap>& islands);

 private:
  [[nodiscard]] Sheet& now() { return sheets_[0][0]; }
  [[nodiscard]] const Sheet& now() const { return sheets_[0][0]; }
  void wake(std::size_t column, std::size_t lane);
  void flip_cells(int x, int y, std::uint64_t bits);
  [[nodiscard]] std::optional<Extent> measure_extent();

  Kernel kernel_;
  PageArray<SheetPair> sheets_{1};
  std::optional<Extent> extent_;
  bool is_extent_known_ = false;
};

}  // namespace lifefate

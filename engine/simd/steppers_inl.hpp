// The loops that run a rule's logic over a square or over rows. Highway includes this file once for
// each target.

#if defined(LIFEFATE_STEPPERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEFATE_STEPPERS_INL
#undef LIFEFATE_STEPPERS_INL
#else
#define LIFEFATE_STEPPERS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "engine/simd/kernel.hpp"
#include "engine/simd/logic_inl.hpp"

// Unrolled, a square lives in registers. With a sanitizer's checks that takes minutes to compile.
#undef LIFEFATE_UNROLL
#ifdef LIFEFATE_SANITIZED
#define LIFEFATE_UNROLL(count)
#else
#define LIFEFATE_UNROLL(count) HWY_PRAGMA(GCC unroll count)
#endif

HWY_BEFORE_NAMESPACE();
namespace lifefate::HWY_NAMESPACE {

// A BandedSquare in vectors: for each group of bands, one vector for each row of a band.
constexpr std::size_t kGroups = BandedSquare::kBands / kLanes;
constexpr std::size_t kDepth = BandedSquare::kBandRows;
using SquareVectors = std::array<std::array<Vector, kDepth>, kGroups>;

template <class Visit>
HWY_INLINE void for_each_vector(const Visit& visit) {
  LIFEFATE_UNROLL(2)
  for (std::size_t group = 0; group < kGroups; ++group) {
    LIFEFATE_UNROLL(8)
    for (std::size_t row = 0; row < kDepth; ++row) {
      visit(group, row, row * BandedSquare::kBands + group * kLanes);
    }
  }
}

HWY_INLINE auto lane_rotation(std::size_t by) {
  std::array<std::int64_t, kLanes> sources{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    sources[lane] = static_cast<std::int64_t>((lane + by) % kLanes);
  }
  return hn::SetTableIndices(Words{}, sources.data());
}

template <class Logic>
HWY_INLINE typename Logic::Row row_of_word(Vector cells) {
  return Logic::row(cells + cells, cells, hn::ShiftRight<1>(cells));
}

// What enters at the square's edges is wrong, but goes only one cell deeper each generation.
template <class Logic>
HWY_INLINE void run_square(const Logic& logic, SquareVectors& cells, int generations) {
  const auto from_lane_before = lane_rotation(kLanes - 1);
  const auto from_lane_after = lane_rotation(1);
  for (int generation = 0; generation < generations; ++generation) {
    std::array<Vector, kGroups> last_rows;
    std::array<Vector, kGroups> first_rows;
    LIFEFATE_UNROLL(2)
    for (std::size_t group = 0; group < kGroups; ++group) {
      last_rows[group] = hn::TableLookupLanes(cells[group].back(), from_lane_before);
      first_rows[group] = hn::TableLookupLanes(cells[group].front(), from_lane_after);
    }
    LIFEFATE_UNROLL(2)
    for (std::size_t group = 0; group < kGroups; ++group) {
      Vector over = last_rows[group];
      Vector under = first_rows[group];
      if (group > 0) over = hn::IfThenElse(hn::FirstN(Words{}, 1), last_rows[group - 1], over);
      if (group + 1 < kGroups) {
        under = hn::IfThenElse(hn::FirstN(Words{}, kLanes - 1), under, first_rows[group + 1]);
      }
      auto above = row_of_word<Logic>(over);
      auto middle = row_of_word<Logic>(cells[group].front());
      LIFEFATE_UNROLL(8)
      for (std::size_t row = 0; row < kDepth; ++row) {
        const auto below = row_of_word<Logic>(row + 1 < kDepth ? cells[group][row + 1] : under);
        cells[group][row] = logic.next(above, middle, below);
        above = middle;
        middle = below;
      }
    }
  }
}

template <class Logic>
void step_squares(const Circuit& circuit, std::span<const SquareJob> jobs, int generations) {
  const Logic logic{circuit};
  for (const SquareJob& job : jobs) {
    BandedSquare square;
    LIFEFATE_UNROLL(32)
    for (std::size_t y = 0; y < kLeafSide; ++y) {
      square.row(y) = job.nw->rows[y] | std::uint64_t{job.ne->rows[y]} << kLeafSide;
      square.row(y + kLeafSide) = job.sw->rows[y] | std::uint64_t{job.se->rows[y]} << kLeafSide;
    }
    SquareVectors cells;
    for_each_vector([&](std::size_t group, std::size_t row, std::size_t slot)
                        HWY_ATTR { cells[group][row] = hn::Load(Words{}, &square.words[slot]); });
    run_square(logic, cells, generations);
    for_each_vector([&](std::size_t group, std::size_t row, std::size_t slot)
                        HWY_ATTR { hn::Store(cells[group][row], Words{}, &square.words[slot]); });
    constexpr std::size_t kMargin = kLeafSide / 2;
    LIFEFATE_UNROLL(32)
    for (std::size_t y = 0; y < kLeafSide; ++y) {
      job.middle->rows[y] = static_cast<std::uint32_t>(square.row(y + kMargin) >> kMargin);
    }
  }
}

// Neighbouring squares overlap by all but 24 cells, or three bands.
constexpr int kTileOffset = kTileSide / 2;
constexpr std::size_t kTileOffsetBands = kTileOffset / BandedSquare::kBandRows;

// The vector at `slot` of the square whose upper four bands come from `north`, and the rest from
// `south`.
template <class Tag>
HWY_INLINE Vector load_bands(Tag tag, const Tile& north, const Tile& south, std::size_t slot) {
  if constexpr (hn::MaxLanes(Tag{}) == BandedSquare::kBands) {
    const hn::Half<Tag> half;
    // Unqualified, because the scalar target has none.
    return Combine(tag, hn::LoadU(half, &south.words[slot + kLanes / 2 - kTileOffsetBands]),
                   hn::LoadU(half, &north.words[slot + kTileOffsetBands]));
  } else {
    const bool is_upper = slot % BandedSquare::kBands < BandedSquare::kBands / 2;
    return hn::LoadU(tag, is_upper ? &north.words[slot + kTileOffsetBands]
                                   : &south.words[slot - kTileOffsetBands]);
  }
}

template <class Logic>
void step_tiles(const Circuit& circuit, std::span<TileJob> jobs, int generations) {
  constexpr std::uint64_t kColumns = ((std::uint64_t{1} << kTileSide) - 1) << kTileGenerations;
  constexpr std::uint64_t kWest = kColumns & kColumns >> 2 * kTileGenerations;
  constexpr std::uint64_t kEast = kColumns & kColumns << 2 * kTileGenerations;
  HWY_ALIGN static constexpr std::array<std::uint64_t, BandedSquare::kBands> kInside{
      0, kColumns, kColumns, kColumns, kColumns, kColumns, kColumns, 0};
  const Logic logic{circuit};
  for (TileJob& job : jobs) {
    SquareVectors cells;
    for_each_vector([&](std::size_t group, std::size_t row, std::size_t slot) HWY_ATTR {
      cells[group][row] = hn::ShiftRight<kTileOffset>(load_bands(Words{}, *job.nw, *job.sw, slot)) |
                          hn::ShiftLeft<kTileOffset>(load_bands(Words{}, *job.ne, *job.se, slot));
    });
    run_square(logic, cells, generations);

    std::array<Vector, kGroups> changes;
    changes.fill(hn::Zero(Words{}));
    for_each_vector([&, words = job.middle->words.data()](std::size_t group, std::size_t row,
                                                          std::size_t slot) HWY_ATTR {
      const Vector inside = cells[group][row] & hn::Load(Words{}, &kInside[group * kLanes]);
      changes[group] = changes[group] | (inside ^ hn::Load(Words{}, words + slot));
      hn::Store(inside, Words{}, words + slot);
    });
    HWY_ALIGN std::array<std::uint64_t, BandedSquare::kBands> bands;
    for (std::size_t group = 0; group < kGroups; ++group)
      hn::Store(changes[group], Words{}, &bands[group * kLanes]);
    const std::uint64_t north = bands[1] | bands[2] | bands[3] | bands[4];
    const std::uint64_t south = bands[3] | bands[4] | bands[5] | bands[6];
    job.changed_corners = ((north & kWest) != 0 ? 1U : 0U) | ((north & kEast) != 0 ? 2U : 0U) |
                          ((south & kWest) != 0 ? 4U : 0U) | ((south & kEast) != 0 ? 8U : 0U);
  }
}

template <class Logic>
HWY_INLINE typename Logic::Row row_at(const std::uint64_t* words) {
  const Vector cells = hn::LoadU(Words{}, words);
  return Logic::row((cells + cells) | hn::ShiftRight<63>(hn::LoadU(Words{}, words - 1)), cells,
                    hn::ShiftRight<1>(cells) | hn::ShiftLeft<63>(hn::LoadU(Words{}, words + 1)));
}

// Walks down one column of vectors at a time, so that each row is summed once. A band of rows is
// finished before the next, to keep the neighbouring column in the first-level cache.
template <class Logic>
void step_rows(const Circuit& circuit, const RowsJob& job) {
  constexpr std::size_t kBandRows = 32;
  const Logic logic{circuit};
  const auto [all_from, all_to, stride, words, rows] = job;
  for (std::size_t top = 0; top < rows; top += kBandRows) {
    const std::size_t band_rows = std::min(kBandRows, rows - top);
    for (std::size_t word = 0; word < words; word += kLanes) {
      const std::uint64_t* from = all_from + top * stride + word;
      std::uint64_t* to = all_to + top * stride + word;
      auto above = row_at<Logic>(from - stride);
      auto middle = row_at<Logic>(from);
      LIFEFATE_UNROLL(2)
      for (std::size_t row = 0; row < band_rows; ++row, to += stride) {
        from += stride;
        const auto below = row_at<Logic>(from);
        hn::StoreU(logic.next(above, middle, below), Words{}, to);
        above = middle;
        middle = below;
      }
    }
  }
}

template <class Logic>
Kernel::Entries entries_with() {
  return {step_squares<Logic>, step_tiles<Logic>, step_rows<Logic>};
}

inline Kernel::Entries entries_for(Circuit::Kind kind) {
  switch (kind) {
    case Circuit::Kind::kLife: return entries_with<LifeLogic>();
    case Circuit::Kind::kTotalistic: return entries_with<TotalisticLogic>();
    case Circuit::Kind::kIsotropic: break;
  }
  return entries_with<IsotropicLogic>();
}

}  // namespace lifefate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

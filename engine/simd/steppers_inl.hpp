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

HWY_BEFORE_NAMESPACE();
namespace lifefate::HWY_NAMESPACE {

// A 64×64 square with its rows interleaved: row y is lane y / kDepth of vector y % kDepth. The row
// above is then simply the vector before, and only the two ends need their lanes moved. What enters
// at the square's edges is wrong, but can't reach the middle in time.
constexpr std::size_t kSquareSide = std::size_t{2} * kLeafSide;
constexpr std::size_t kDepth = kSquareSide / kLanes;
using SquareWords = std::array<std::uint64_t, kSquareSide>;

constexpr std::size_t slot_of_row(std::size_t y) { return y % kDepth * kLanes + y / kDepth; }

HWY_INLINE void unpack_square(const SquareJob& job, SquareWords& words) {
#pragma GCC unroll 32
  for (std::size_t y = 0; y < kLeafSide; ++y) {
    words[slot_of_row(y)] = job.nw->rows[y] | std::uint64_t{job.ne->rows[y]} << kLeafSide;
    words[slot_of_row(y + kLeafSide)] = job.sw->rows[y] | std::uint64_t{job.se->rows[y]}
                                                              << kLeafSide;
  }
}

HWY_INLINE void pack_middle(const SquareWords& words, Leaf& middle) {
  constexpr std::size_t kMargin = kLeafSide / 2;
#pragma GCC unroll 32
  for (std::size_t y = 0; y < kLeafSide; ++y) {
    middle.rows[y] = static_cast<std::uint32_t>(words[slot_of_row(y + kMargin)] >> kMargin);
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

template <class Logic>
void step_squares(const Circuit& circuit, std::span<const SquareJob> jobs, int generations) {
  const Logic logic{circuit};
  const auto from_lane_before = lane_rotation(kLanes - 1);
  const auto from_lane_after = lane_rotation(1);
  for (const SquareJob& job : jobs) {
    HWY_ALIGN SquareWords words;
    unpack_square(job, words);
    std::array<Vector, kDepth> cells;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < kDepth; ++i) cells[i] = hn::Load(Words{}, &words[i * kLanes]);

    for (int generation = 0; generation < generations; ++generation) {
      const Vector after_last = hn::TableLookupLanes(cells.front(), from_lane_after);
      auto above = row_of_word<Logic>(hn::TableLookupLanes(cells.back(), from_lane_before));
      auto middle = row_of_word<Logic>(cells.front());
#pragma GCC unroll 16
      for (std::size_t i = 0; i < kDepth; ++i) {
        const auto below = row_of_word<Logic>(i + 1 < kDepth ? cells[i + 1] : after_last);
        cells[i] = logic.next(above, middle, below);
        above = middle;
        middle = below;
      }
    }

#pragma GCC unroll 16
    for (std::size_t i = 0; i < kDepth; ++i) hn::Store(cells[i], Words{}, &words[i * kLanes]);
    pack_middle(words, *job.middle);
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
#pragma GCC unroll 2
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

inline Kernel::Entries entries_for(Circuit::Kind kind) {
  switch (kind) {
    case Circuit::Kind::kLife: return {step_squares<LifeLogic>, step_rows<LifeLogic>};
    case Circuit::Kind::kTotalistic:
      return {step_squares<TotalisticLogic>, step_rows<TotalisticLogic>};
    case Circuit::Kind::kIsotropic: break;
  }
  return {step_squares<IsotropicLogic>, step_rows<IsotropicLogic>};
}

}  // namespace lifefate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "engine/dense/dense_grid.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/cell_algebra.hpp"
#include "engine/core/cells_builder.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kWordBits = 64;

// A row is followed by a word for its east ghost, and one for the next row's west ghost. The kernel
// writes whole groups, which must not reach the latter: another thread may own it.
BigInt stride_for(const BigInt& width) {
  return (divide_up(divide_up(width, kWordBits), kRowGroupWords) + 1) * kRowGroupWords;
}

BigInt words_for(const Grid& grid) {
  return stride_for(grid.width) * (grid.height + 2) + 2 * kRowGroupWords;
}

std::size_t as_size(const BigInt& value) { return static_cast<std::size_t>(value.to_int64()); }

}  // namespace

BigInt DenseGrid::bytes_for(const Grid& grid) {
  return words_for(grid) * 3 * sizeof(std::uint64_t);
}

DenseGrid::DenseGrid(const Cells& cells, const Grid& grid, const Kernel& kernel, Workers& workers,
                     const Budget& budget)
    : kernel_{kernel},
      workers_{workers},
      budget_{budget},
      ticker_{budget},
      corner_{grid.corner()},
      wraps_{grid.is_torus()},
      width_{as_size(grid.width)},
      height_{as_size(grid.height)},
      row_words_{(width_ + kWordBits - 1) / kWordBits},
      stride_{as_size(stride_for(grid.width))},
      current_{as_size(words_for(grid))},
      next_{current_.size()},
      mark_{current_.size()} {
  for_each_leaf(recentre(cells, corner_, budget), budget, [&](const Point& at, const Leaf& leaf) {
    const std::size_t x = as_size(at.x - corner_.x);
    const std::size_t top = as_size(at.y - corner_.y);
    for (std::size_t y = top; y < std::min(top + kLeafSide, height_); ++y) {
      current_[row_start(y) + x / kWordBits] |= std::uint64_t{leaf.rows[y - top]} << x % kWordBits;
    }
  });
  fill_ghost_columns(current_, 0, height_);
  fill_ghost_rows(current_);
}

void DenseGrid::fill_ghost_columns(Words& words, std::size_t top, std::size_t rows) const {
  const std::uint64_t wrapped = wraps_ ? 1 : 0;
  const std::size_t last_word = row_words_ - 1;
  const std::size_t last_bit = (width_ - 1) % kWordBits;
  const std::size_t ghost_word = width_ / kWordBits;
  const std::size_t ghost_bit = width_ % kWordBits;
  const std::uint64_t before_ghost = (std::uint64_t{1} << ghost_bit) - 1;
  const std::size_t stride = stride_;
  for (std::uint64_t* row = &words[row_start(top)]; rows > 0; --rows, row += stride) {
    *(row - 1) = (row[last_word] >> last_bit & wrapped) << (kWordBits - 1);
    row[ghost_word] = (row[ghost_word] & before_ghost) | (row[0] & wrapped) << ghost_bit;
  }
}

void DenseGrid::fill_ghost_rows(Words& words) const {
  if (!wraps_) return;
  std::uint64_t* const first = &words[row_start(0) - 1];
  std::uint64_t* const last = &words[row_start(height_ - 1) - 1];
  std::copy_n(last, row_words_ + 2, first - stride_);
  std::copy_n(first, row_words_ + 2, last + stride_);
}

void DenseGrid::step_rows(std::size_t begin, std::size_t end) {
  constexpr std::size_t kBandRows = 64;  // Their ghosts are filled while they are in the cache.
  for (std::size_t top = begin; top < end; top += kBandRows) {
    const std::size_t rows = std::min(kBandRows, end - top);
    kernel_.step_rows(
        {&current_[row_start(top)], &next_[row_start(top)], stride_, row_words_, rows});
    fill_ghost_columns(next_, top, rows);
  }
}

void DenseGrid::step() {
  // Less than this is done before another thread has started on it.
  constexpr std::size_t kWordsPerThread = 1U << 15U;
  workers_.share(height_, kWordsPerThread / stride_ + 1,
                 [this](std::size_t begin, std::size_t end) { step_rows(begin, end); });
  ticker_.tick(height_ * stride_ / 64 + 1);
  fill_ghost_rows(next_);
  std::swap(current_, next_);
}

void DenseGrid::mark() { std::ranges::copy(current_.values(), mark_.data()); }

bool DenseGrid::equals_mark() {
  for (std::size_t compared = 0; compared < height_; ++compared) {
    const std::uint64_t* const row = &current_[row_start(differing_row_)];
    if (!std::equal(row, row + row_words_, &mark_[row_start(differing_row_)])) return false;
    if (++differing_row_ == height_) differing_row_ = 0;
  }
  return true;
}

Cells DenseGrid::cells() const {
  CellsBuilder builder{budget_};
  for (std::size_t top = 0; top < height_; top += kLeafSide) {
    budget_.check();
    for (std::size_t x = 0; x < width_; x += kLeafSide) {
      const std::uint64_t inside =
          (std::uint64_t{1} << std::min<std::size_t>(kLeafSide, width_ - x)) - 1;
      Leaf leaf;
      for (std::size_t y = top; y < std::min(top + kLeafSide, height_); ++y) {
        leaf.rows[y - top] = static_cast<std::uint32_t>(
            current_[row_start(y) + x / kWordBits] >> x % kWordBits & inside);
      }
      builder.add_leaf({x / kLeafSide, top / kLeafSide}, leaf);
    }
  }
  return builder.finish().shifted(corner_);
}

}  // namespace lifefate

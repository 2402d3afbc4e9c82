#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/core/cells.hpp"
#include "engine/core/grid.hpp"
#include "engine/core/page_array.hpp"
#include "engine/core/workers.hpp"
#include "engine/simd/kernel.hpp"

namespace lifefate {

/// A finite torus or box with one bit for every cell. A ring of ghost cells around it holds what
/// lies beyond each edge, so the kernel needs no special case.
class DenseGrid {
 public:
  /// The memory that a finite grid would take.
  [[nodiscard]] static BigInt bytes_for(const Grid& grid);

  DenseGrid(const Cells& cells, const Grid& grid, const Kernel& kernel, Workers& workers,
            const Budget& budget);

  void step();
  /// Remembers the cells as they are now.
  void mark();
  [[nodiscard]] bool equals_mark();

  [[nodiscard]] Cells cells() const;

 private:
  using Words = PageArray<std::uint64_t>;

  [[nodiscard]] std::size_t row_start(std::size_t y) const {
    return kRowGroupWords + (y + 1) * stride_;
  }
  void step_rows(std::size_t begin, std::size_t end);
  void fill_ghost_columns(Words& words, std::size_t top, std::size_t rows) const;
  void fill_ghost_rows(Words& words) const;

  const Kernel& kernel_;
  Workers& workers_;
  const Budget& budget_;
  BudgetTicker ticker_;
  Point corner_;
  bool wraps_;
  std::size_t width_;
  std::size_t height_;
  std::size_t row_words_;
  std::size_t stride_;
  Words current_;
  Words next_;
  Words mark_;
  std::size_t differing_row_ = 0;  // Where the mark last differed, and likely still does.
};

}  // namespace lifefate

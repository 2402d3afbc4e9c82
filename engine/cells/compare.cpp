#include "engine/cells/compare.hpp"

#include <span>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"

namespace lifefate {

std::optional<Match> match_patterns(const Pattern& a, const Pattern& b, Tolerance tolerance,
                                    const Budget& budget) {
  if (a.rule != b.rule || a.cells.population() != b.cells.population()) return std::nullopt;
  if (tolerance == Tolerance::kNone) {
    return same_cells(a.cells, b.cells, budget) ? std::optional{Match{}} : std::nullopt;
  }
  const Grid& grid = a.rule.grid();
  for (const Symmetry symmetry :
       std::span{kSymmetries}.first(tolerance == Tolerance::kShift ? 1 : 8)) {
    const Cells turned = transform(a.cells, symmetry, budget);
    std::optional<Point> shift = shift_between(turned, b.cells, budget);
    if (!shift && grid.is_torus() && grid.is_finite() &&
        (!symmetry.swap_axes || grid.width == grid.height)) {
      shift = find_torus_shift(shift_on_torus(turned, {}, grid, budget), b.cells, grid, budget);
    }
    if (shift) return Match{symmetry, *shift};
  }
  return std::nullopt;
}

}  // namespace lifefate

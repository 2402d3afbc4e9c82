#include "engine/cells/compare.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"

namespace lifefate {

std::optional<Match> match_patterns(const Pattern& a, const Pattern& b, Tolerance tolerance,
                                    const Budget& budget) {
  if (a.rule != b.rule || a.cells.population() != b.cells.population()) return std::nullopt;
  const Cells from = timed_cells(a);
  const Cells to = timed_cells(b);
  if (tolerance == Tolerance::kNone) {
    return same_cells(from, to, budget) ? std::optional{Match{}} : std::nullopt;
  }
  const Grid& grid = a.rule.grid();
  Images images{from};
  for (const Orientation orientation :
       tolerance == Tolerance::kShift ? std::vector{Orientation{}} : orientations_of(a.rule)) {
    const Cells turned = images.at(orientation, budget);
    std::optional<Point> shift = shift_between(turned, to, budget);
    if (!shift && grid.is_torus() && orientation.thirds == 0 &&
        grid.turned(orientation.symmetry) == grid) {
      shift = find_torus_shift(shift_on_torus(turned, {}, grid, budget), to, grid, budget);
    }
    if (shift) return Match{orientation, *shift};
  }
  return std::nullopt;
}

}  // namespace lifefate

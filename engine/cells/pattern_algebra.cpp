#include "engine/cells/pattern_algebra.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {

Pattern with_cells(Pattern pattern, const Cells& cells, const Budget& budget) {
  const Grid& grid = pattern.rule.grid();
  if (cells.empty() || grid.holds(cells.box())) {
    pattern.cells = cells;
  } else if (grid.is_torus()) {
    pattern.cells = shift_on_torus(cells, {}, grid, budget);
  } else {
    throw InputError{"cells would lie outside the " + grid.describe()};
  }
  return pattern;
}

Pattern shifted(const Pattern& pattern, const Point& by, const Budget& budget) {
  return with_cells(pattern, pattern.cells.shifted(by), budget);
}

Pattern transformed(Pattern pattern, Symmetry symmetry, const Budget& budget) {
  pattern.rule = pattern.rule.on(pattern.rule.grid().turned(symmetry));
  return with_cells(pattern, transform(pattern.cells, symmetry, budget), budget);
}

Pattern combined(const Pattern& a, const Pattern& b, SetOperation operation, const Budget& budget) {
  if (a.rule != b.rule) {
    throw InputError{"the rules differ: " + a.rule.to_string() + " and " + b.rule.to_string()};
  }
  return {combine(a.cells, b.cells, operation, budget), a.rule, a.generation, {}, a.provenance};
}

bool same_rule_and_cells(const Pattern& a, const Pattern& b, const Budget& budget) {
  return a.rule == b.rule && same_cells(timed_cells(a), timed_cells(b), budget);
}

}  // namespace lifefate

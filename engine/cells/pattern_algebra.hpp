#pragma once

#include "engine/cells/pattern.hpp"
#include "engine/cells/tree_editor.hpp"

// The algebra of cells, on patterns: the result keeps to the grid. Cells wrap round a torus, and
// any that would leave a box make an InputError.

namespace lifefate {

/// `pattern` with other cells, which span no more than a torus does.
[[nodiscard]] Pattern with_cells(Pattern pattern, const Cells& cells, const Budget& budget = {});

[[nodiscard]] Pattern shifted(const Pattern& pattern, const Point& by, const Budget& budget = {});

/// The grid turns with the cells.
[[nodiscard]] Pattern transformed(Pattern pattern, Symmetry symmetry, const Budget& budget = {});

/// Has the generation of `a`, and no notes. Throws InputError if the rules differ.
[[nodiscard]] Pattern combined(const Pattern& a, const Pattern& b, SetOperation operation,
                               const Budget& budget = {});

[[nodiscard]] bool same_rule_and_cells(const Pattern& a, const Pattern& b,
                                       const Budget& budget = {});

}  // namespace lifefate

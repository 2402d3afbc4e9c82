#include "engine/cells/cell_algebra.hpp"

#include <algorithm>
#include <utility>

#include "engine/platform/deep_stack.hpp"

namespace lifefate {
namespace {

// Builds a tree of `level` around `centre` with `edit`, which gets a fresh forest.
template <class Edit>
Cells edited(const Point& centre, int level, int deepest_input, const Budget& budget,
             const Edit& edit) {
  Forest forest{budget};
  NodeId root{};
  with_stack_for(std::max(level, deepest_input), [&] { root = edit(forest); });
  return {forest.freeze({root, level}), centre};
}

}  // namespace

Cells combine(const Cells& a, const Cells& b, SetOperation operation, const Budget& budget) {
  const bool keeps_a = operation != SetOperation::kIntersection;
  const bool keeps_b = keeps_a && operation != SetOperation::kDifference;
  if (b.empty()) return keeps_a ? a : Cells{};
  if (a.empty()) return keeps_b ? b : Cells{};
  const int level = level_to_hold(a.box().joined(b.box()), a.centre());
  return edited(a.centre(), level, b.tree().level(), budget, [&](Forest& forest) {
    const NodeId first = place(forest, a, a.centre(), level);
    return combine_nodes(forest, first, place(forest, b, a.centre(), level), operation);
  });
}

Cells repeated(Cells cells, const Point& step, const BigInt& count, const Budget& budget) {
  for (BigInt made = 1; made < count;) {
    const BigInt added = std::min(made, count - made);
    cells = unite(cells, cells.shifted(step * added), budget);
    made += added;
  }
  return cells;
}

Cells toggled_copies(const Cells& cells, const Point& step, const BigInt& count,
                     const Budget& budget) {
  if (count <= 0 || cells.empty()) return {};
  Cells all = cells;
  for (int bit = count.bit_length() - 2; bit >= 0; --bit) {
    const BigInt made = count >> (bit + 1);
    all = toggled(all, all.shifted(step * made), budget);
    if (count.bit(bit)) all = toggled(all, cells.shifted(step * made * 2), budget);
  }
  return all;
}

Cells crop(const Cells& cells, const Box& box, const Budget& budget) {
  if (box.contains(cells.box())) return cells;
  if (!box.overlaps(cells.box())) return {};
  const int level = cells.tree().level();
  return edited(cells.centre(), level, level, budget, [&](Forest& forest) {
    return import_within(forest, cells.tree(), box.shifted(-cells.corner()));
  });
}

Cells transform(const Cells& cells, Symmetry symmetry, const Budget& budget) {
  // The centre is a corner between cells, so its mirror image is one further than a cell's.
  auto [x, y] = cells.centre();
  if (symmetry.swap_axes) std::swap(x, y);
  const Point centre{symmetry.flip_x ? 1 - x : x, symmetry.flip_y ? 1 - y : y};
  const int level = cells.tree().level();
  return edited(centre, level, level, budget, [&](Forest& forest) {
    return transform_node(forest, forest.import(cells.tree()).node, symmetry);
  });
}

Cells recentre(const Cells& cells, const Point& centre, const Budget& budget) {
  if (cells.empty() || cells.centre() == centre) return {cells.shared_tree(), centre};
  const int level = level_to_hold(cells.box(), centre);
  return edited(centre, level, cells.tree().level(), budget,
                [&](Forest& forest) { return place(forest, cells, centre, level); });
}

bool same_cells(const Cells& a, const Cells& b, const Budget& budget) {
  return a.population() == b.population() && a.box() == b.box() &&
         a.tree() == recentre(b, a.centre(), budget).tree();
}

Point first_cell(const Cells& cells, const Budget& budget) {
  const Box box = cells.box();
  return crop(cells, {box.x, box.y, box.width, 1}, budget).box().corner();
}

std::optional<Point> shift_between(const Cells& from, const Cells& to, const Budget& budget) {
  Point shift = to.box().corner() - from.box().corner();
  if (!same_cells(from.shifted(shift), to, budget)) return std::nullopt;
  return shift;
}

}  // namespace lifefate

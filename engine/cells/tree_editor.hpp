#pragma once

#include <cstdint>

#include "engine/cells/cells.hpp"
#include "engine/cells/forest.hpp"

// Operations on the nodes of a Forest. Each visits a distinct node, or pair of nodes, once, and
// recurses once a level: see `with_stack_for`.

namespace lifefate {

enum class SetOperation { kUnion, kIntersection, kDifference, kSymmetricDifference };

/// The level of the least square centred on `centre` that holds `box`.
[[nodiscard]] int level_to_hold(const Box& box, const Point& centre);

/// Brings `cells` into the forest as the square of `level` centred on `centre`, which must hold
/// them.
[[nodiscard]] NodeId place(Forest& forest, const Cells& cells, const Point& centre, int level);

[[nodiscard]] NodeId combine_nodes(Forest& forest, NodeId a, NodeId b, SetOperation operation);

/// Brings in the cells of `tree` in `box`, which is measured from the root's top-left cell.
[[nodiscard]] NodeId import_within(Forest& forest, const Tree& tree, const Box& box);

/// `node` turned or mirrored about its centre.
[[nodiscard]] NodeId transform_node(Forest& forest, NodeId node, Symmetry symmetry);

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/cells/node_table.hpp"
#include "engine/cells/quadtree.hpp"
#include "engine/cells/tree.hpp"
#include "engine/platform/budget.hpp"

namespace lifefate {

/// A node with its level, which an empty node doesn't tell.
struct Square {
  NodeId node{};
  int level = kBaseLevel;
};

/// A workshop for quadtrees, in which equal squares are one node, so comparing is free. Leaves are
/// numbered apart from quads, and their ids have the top bit set.
class Forest {
 public:
  /// The `memo` of a new node.
  static constexpr NodeId kNoMemo{~std::uint32_t{0}};

  struct Node {
    Quad key;
    NodeId memo = kNoMemo;  ///< For the owner of the forest. HashLife keeps its result here.
  };
  struct LeafNode {
    Leaf key;
  };
  static_assert(sizeof(Node) == 20);

  /// The tables grow by themselves as far as `budget` allows, which must outlive its use.
  explicit Forest(const Budget& budget) : budget_{&budget} {}
  void use_budget(const Budget& budget) { budget_ = &budget; }
  [[nodiscard]] const Budget& budget() const { return *budget_; }

  [[nodiscard]] static bool is_leaf(NodeId id) { return (raw(id) & kLeafBit) != 0; }
  [[nodiscard]] static std::uint32_t index_of(NodeId id) { return raw(id) & ~kLeafBit; }
  [[nodiscard]] static NodeId leaf_id(std::uint32_t index) {
    return NodeId{index == 0 ? 0 : index | kLeafBit};
  }

  /// References last until the next node is made.
  [[nodiscard]] const Leaf& leaf(NodeId id) const { return leaves_[index_of(id)].key; }
  [[nodiscard]] Quad quad(NodeId id) const { return nodes_[raw(id)].key; }

  NodeId make_leaf(const Leaf& leaf);
  NodeId join(const Quad& quarters);

  /// The square of the same size as each of `quarters`, at their common corner.
  NodeId middle(const Quad& quarters, int quarter_level);
  /// `square` in the middle of an empty one of `level`. Throws InputError past the depth limit.
  Square padded(Square square, int level);

  /// `square` without the empty rings around its centre.
  Square trimmed(Square square);

  Square import(const Tree& tree);
  /// Copies a square out, trimmed.
  [[nodiscard]] std::shared_ptr<const Tree> freeze(Square square);

  [[nodiscard]] NodeTable<Node>& nodes() { return nodes_; }
  [[nodiscard]] NodeTable<LeafNode>& leaves() { return leaves_; }

 private:
  static constexpr std::uint32_t kLeafBit = std::uint32_t{1} << 31U;

  const Budget* budget_;
  NodeTable<Node> nodes_;
  NodeTable<LeafNode> leaves_;
};

/// Throws InputError if a tree of `level` would pass the depth limit.
void require_depth(int level);

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/hashlife/node_maker.hpp"

// A square may be held as two *decks*, which share its cells between them. Streams that go forward
// are kept in the first and streams that go backward in the second, so that their pairings make no
// new nodes below the pair itself. How the cells are shared affects only the speed.
//
// A *pair* is a node whose northern quarters are the two decks, with a leaf for a third quarter,
// which no true square of that size has. So it is hashed, memoised and collected like any node.

namespace lifefate {

/// Squares from this level up are advanced in decks. Their results, one lower, may be pairs too.
inline constexpr int kStreamLevel = 9;

struct Decks {
  NodeId first{};
  NodeId second{};
};

/// `node` is above kBaseLevel. A plain square is its own first deck.
[[nodiscard]] inline Decks decks_of(const Forest& forest, NodeId node) {
  const Quad quad = forest.quad(node);
  return Forest::is_leaf(quad.sw) ? Decks{quad.nw, quad.ne} : Decks{node};
}

/// The node for `decks`. It needs room for one.
NodeId paired(NodeMaker& maker, Decks decks);

/// The union of two squares of `level`. It needs room for a whole tree of that level.
NodeId merged(NodeMaker& maker, Decks decks, int level);

/// Lets a step that regroups plain squares work on a list with pairs. The list is made of groups of
/// one size, and the step turns each into a group of another.
class DeckList {
 public:
  /// Leaves the first decks in place, and appends the second decks of each group that has any.
  void split(Forest& forest, std::vector<NodeId>& nodes, std::size_t group);
  /// Pairs the appended groups with their own again. It has safe points.
  void rejoin(NodeMaker& maker, std::vector<NodeId>& nodes, std::size_t group);

 private:
  std::vector<std::size_t> split_groups_;
  std::vector<std::size_t> places_;
  std::vector<Quad> pairs_;
};

}  // namespace lifefate

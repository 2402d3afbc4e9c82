#pragma once

#include <cstdint>
#include <vector>

#include "engine/cells/cells.hpp"
#include "engine/cells/forest.hpp"
#include "engine/platform/hash_map.hpp"

namespace lifefate {

/// Gathers cells, in any order and with repeats, into a quadtree. Time and memory follow the number
/// of calls, whatever the distances and the lengths of the runs.
class CellsBuilder {
 public:
  explicit CellsBuilder(const Budget& budget) : forest_{budget}, ticker_{budget} {}

  /// Adds the cells (x + i, y) for each bit i that is set in `bits`.
  void add_bits(const BigInt& x, const BigInt& y, std::uint64_t bits);
  void add_run(const BigInt& x, const BigInt& y, const BigInt& length);
  void add(const Point& cell) { add_bits(cell.x, cell.y, 1); }
  /// Adds a leaf whose top-left cell is `position` times kLeafSide.
  void add_leaf(const Point& position, const Leaf& leaf);
  /// The same, but cheaper if more will be added there.
  void add_part_of_leaf(const Point& position, const Leaf& part);

  [[nodiscard]] Cells finish();

 private:
  // A node's position is counted in squares of its own size.
  struct Placed {
    Point position;
    NodeId node;
  };

  Leaf& open_leaf(const Point& position);
  void close_leaves();
  void add_node(int level, Point position, NodeId node);
  void add_whole_leaves(BigInt first, BigInt end, const BigInt& y);

  Forest forest_;
  BudgetTicker ticker_;
  HashMap<Point, std::size_t> open_index_;  // Into `open_leaves_`.
  std::vector<Leaf> open_leaves_;
  std::vector<std::vector<Placed>> placed_;  // By level, from kLeafLevel.
};

}  // namespace lifefate

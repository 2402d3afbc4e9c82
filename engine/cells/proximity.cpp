#include "engine/cells/proximity.hpp"

#include <bit>
#include <utility>
#include <vector>

namespace lifefate {
namespace {

struct NearbySquare {
  NodeId node;
  int level;
  Box box;
  BigInt distance;
};

BigInt distance_in_leaf(const Leaf& leaf, const Point& corner, const Box& box, BigInt nearest) {
  for (std::size_t y = 0; y < kLeafSide; ++y) {
    for (std::uint32_t bits = leaf.rows[y]; bits != 0; bits &= bits - 1) {
      const Box cell{corner.x + std::countr_zero(bits), corner.y + y, 1, 1};
      nearest = std::min(nearest, distance_between(cell, box));
    }
  }
  return nearest;
}

}  // namespace

// Branch and bound, nearest square first.
BigInt distance_to(const Cells& cells, const Box& box, BigInt most) {
  if (cells.empty()) return most;
  const Tree& tree = cells.tree();
  const BigInt side = BigInt::power_of_two(tree.level());
  std::vector<NearbySquare> pending{
      {tree.root(), tree.level(), Box::between(cells.corner(), cells.corner() + Point{side, side}),
       distance_between(cells.box(), box)}};
  while (!pending.empty()) {
    const NearbySquare square = std::move(pending.back());
    pending.pop_back();
    if (square.distance >= most) continue;
    if (square.level == kLeafLevel) {
      most = distance_in_leaf(tree.leaf(square.node), square.box.corner(), box, most);
      continue;
    }
    const BigInt half = square.box.width / 2;
    const auto first = static_cast<std::ptrdiff_t>(pending.size());
    for (const int i : {0, 1, 2, 3}) {
      const NodeId node = tree.quad(square.node, square.level).at(i % 2 == 1, i >= 2);
      if (node == NodeId::kEmpty) continue;
      const Box quarter{square.box.x + half * (i % 2), square.box.y + half * (i / 2), half, half};
      pending.push_back({node, square.level - 1, quarter, distance_between(quarter, box)});
    }
    std::ranges::sort(pending.begin() + first, pending.end(), std::greater{},
                      &NearbySquare::distance);
  }
  return most;
}

}  // namespace lifefate

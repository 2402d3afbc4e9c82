#include "engine/cells/cells.hpp"

#include <bit>
#include <vector>

namespace lifefate {
namespace {

// The nodes with cells in one horizontal band of a tree, from left to right.
struct Band {
  struct Entry {
    BigInt x;
    NodeId node;
  };

  int level = 0;
  BigInt y;
  std::vector<Entry> entries;
};

Band half_of(const Band& band, const Tree& tree, bool south, BudgetTicker& ticker) {
  const BigInt half = BigInt::power_of_two(band.level - 1);
  Band lower{band.level - 1, south ? band.y + half : band.y, {}};
  lower.entries.reserve(2 * band.entries.size());  // A doubling would leap past the memory cap.
  for (const auto& [x, node] : band.entries) {
    ticker.tick();
    for (const bool east : {false, true}) {
      const NodeId quarter = tree.quad(node, band.level).at(east, south);
      if (quarter != NodeId::kEmpty) lower.entries.push_back({east ? x + half : x, quarter});
    }
  }
  return lower;
}

void for_each_leaf_band(const Cells& cells, BudgetTicker& ticker,
                        const std::function<void(const Band&)>& visit) {
  if (cells.empty()) return;
  const Tree& tree = cells.tree();
  const Point corner = cells.corner();
  std::vector<Band> pending{{tree.level(), corner.y, {{corner.x, tree.root()}}}};
  while (!pending.empty()) {
    const Band band = std::move(pending.back());
    pending.pop_back();
    if (band.level == kLeafLevel) {
      visit(band);
      continue;
    }
    for (const bool south : {true, false}) {
      Band half = half_of(band, tree, south, ticker);
      if (!half.entries.empty()) pending.push_back(std::move(half));
    }
  }
}

std::shared_ptr<const Tree> empty_tree() {
  static const auto tree = std::make_shared<const Tree>(
      std::vector<Leaf>(1), std::vector<std::vector<Quad>>{{Quad{}}}, Budget{});
  return tree;
}

}  // namespace

Cells::Cells() : tree_{empty_tree()} {}

Point Cells::corner() const {
  const BigInt half = BigInt::power_of_two(tree_->level() - 1);
  return centre_ - Point{half, half};
}

bool Cells::contains(const Point& cell) const {
  if (!box().contains({cell.x, cell.y, 1, 1})) return false;
  const auto [x, y] = cell - corner();
  NodeId node = tree_->root();
  for (int level = tree_->level(); level > kLeafLevel; --level) {
    node = tree_->quad(node, level).at(x.bit(level - 1), y.bit(level - 1));
  }
  const auto row = static_cast<std::size_t>((y % kLeafSide).to_int64());
  return ((tree_->leaf(node).rows[row] >> (x % kLeafSide).to_int64()) & 1U) != 0;
}

void for_each_leaf(const Cells& cells, const Budget& budget,
                   const std::function<void(const Point&, const Leaf&)>& visit) {
  BudgetTicker ticker{budget};
  for_each_leaf_band(cells, ticker, [&](const Band& band) {
    for (const auto& [x, node] : band.entries) {
      ticker.tick();
      visit({x, band.y}, cells.tree().leaf(node));
    }
  });
}

void for_each_run(const Cells& cells, const Budget& budget,
                  const std::function<void(const Point&, std::int64_t)>& visit) {
  BudgetTicker ticker{budget};
  for_each_leaf_band(cells, ticker, [&](const Band& band) {
    for (std::size_t row = 0; row < kLeafSide; ++row) {
      Point start{0, band.y + row};
      std::int64_t length = 0;
      for (const auto& [x, node] : band.entries) {
        ticker.tick();
        for (std::uint64_t bits = cells.tree().leaf(node).rows[row]; bits != 0;) {
          const int first = std::countr_zero(bits);
          const int count = std::countr_one(bits >> first);
          bits &= ~std::uint64_t{0} << (first + count);
          if (length > 0 && first == 0 && start.x + length == x) {
            length += count;
            continue;
          }
          if (length > 0) visit(start, length);
          start.x = x + first;
          length = count;
        }
      }
      if (length > 0) visit(start, length);
    }
  });
}

}  // namespace lifefate

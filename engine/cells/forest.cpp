#include "engine/cells/forest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/platform/errors.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/platform/limits.hpp"

namespace lifefate {
namespace {

// Asking the system about memory takes microseconds, so small needs are left to the next poll.
void require_if_large(const Budget& budget, std::size_t bytes) {
  if (bytes > (std::size_t{1} << 19U)) budget.require_memory(bytes);
}

template <class Entry>
void ensure_room(NodeTable<Entry>& table, const Budget& budget) {
  if (table.room() > 0) return;
  using Table = NodeTable<Entry>;
  if (table.size() == Table::kMostCapacity) budget.throw_out_of_memory();
  const std::size_t added =
      std::min(std::max(table.size(), Table::kLeastCapacity), Table::kMostCapacity - table.size());
  // The arena takes memory only as it fills, which the budget's polls watch.
  require_if_large(budget, added * (Table::kBytesPerEntry - sizeof(Entry)));
  table.rebuild(table.size() + added, budget);
}

}  // namespace

void require_depth(int level) {
  if (level <= limits::kLevels) return;
  throw InputError{fmt::format(
      "the pattern is too large: the limit is a side of 2^{} cells; ask for fewer generations or "
      "bring its parts closer",
      limits::kLevels)};
}

NodeId Forest::make_leaf(const Leaf& leaf) {
  ensure_room(leaves_, *budget_);
  return leaf_id(leaves_.intern(leaf));
}

NodeId Forest::join(const Quad& quarters) {
  ensure_room(nodes_, *budget_);
  return NodeId{nodes_.intern(quarters)};
}

NodeId Forest::middle(const Quad& quarters, int quarter_level) {
  const auto [nw, ne, sw, se] = quarters;
  if (quarter_level > kLeafLevel) return join({quad(nw).se, quad(ne).sw, quad(sw).ne, quad(se).nw});
  constexpr unsigned kHalf = kLeafSide / 2;
  return make_leaf(leaf_window(leaf(nw), leaf(ne), leaf(sw), leaf(se), kHalf, kHalf));
}

Square Forest::padded(Square square, int level) {
  require_depth(level);
  for (; square.level < level; ++square.level) {
    const auto [nw, ne, sw, se] = quad(square.node);
    square.node = join({join({.se = nw}), join({.sw = ne}), join({.ne = sw}), join({.nw = se})});
  }
  return square;
}

Square Forest::trimmed(Square square) {
  for (; square.level > kBaseLevel; --square.level) {
    const auto [nw, ne, sw, se] = quad(square.node);
    const Quad inner{quad(nw).se, quad(ne).sw, quad(sw).ne, quad(se).nw};
    if (quad(nw) != Quad{.se = inner.nw} || quad(ne) != Quad{.sw = inner.ne} ||
        quad(sw) != Quad{.ne = inner.sw} || quad(se) != Quad{.nw = inner.se}) {
      break;
    }
    square.node = join(inner);
  }
  return square;
}

Square Forest::import(const Tree& tree) {
  BudgetTicker ticker{*budget_};
  const NodeId root = tree.fold(
      [&](const Leaf& leaf) {
        ticker.tick();
        return make_leaf(leaf);
      },
      [&](int, NodeId nw, NodeId ne, NodeId sw, NodeId se) {
        ticker.tick();
        return join({nw, ne, sw, se});
      });
  return {root, tree.level()};
}

std::shared_ptr<const Tree> Forest::freeze(Square square) {
  square = trimmed(square);
  BudgetTicker ticker{*budget_};
  std::vector<std::vector<Quad>> quads(static_cast<std::size_t>(square.level - kLeafLevel));
  std::vector<NodeId> current{NodeId::kEmpty};
  if (square.node != NodeId::kEmpty) current.push_back(square.node);

  std::vector<NodeId> below;
  HashMap<NodeId, NodeId> numbers;
  const auto number = [&](NodeId node) {
    if (node == NodeId::kEmpty) return node;
    const auto next = static_cast<NodeId>(below.size());
    const auto [entry, is_new] = numbers.try_emplace(node, next);
    if (is_new) below.push_back(node);
    return entry->second;
  };
  for (std::size_t index = quads.size(); index-- > 0;) {
    std::vector<Quad>& level = quads[index];
    below.assign(1, NodeId::kEmpty);
    numbers.clear();
    level.reserve(current.size());
    for (const NodeId node : current) {
      ticker.tick();
      level.push_back(quad(node).map(number));
    }
    std::swap(current, below);
  }

  require_if_large(*budget_, current.size() * sizeof(Leaf));
  std::vector<Leaf> leaves;
  leaves.reserve(current.size());
  for (const NodeId node : current) leaves.push_back(leaf(node));
  return std::make_shared<const Tree>(std::move(leaves), std::move(quads), *budget_);
}

}  // namespace lifefate

#include "engine/plain/plain_engine.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"
#include "engine/platform/deep_stack.hpp"

namespace lifefate {

void PlainEngine::forget() {
  quads_.assign(raw(kAlive) + 1, Quad{});
  ids_ = {{Quad{}, NodeId::kEmpty}};
  successors_.clear();
}

NodeId PlainEngine::join(const Quad& quarters) {
  if (const auto known = ids_.find(quarters); known != ids_.end()) return known->second;
  if (quads_.size() == std::numeric_limits<std::uint32_t>::max()) budget_->throw_out_of_memory();
  quads_.push_back(quarters);
  return ids_[quarters] = static_cast<NodeId>(quads_.size() - 1);
}

NodeId PlainEngine::middle(const Quad& quarters) {
  const auto [nw, ne, sw, se] = quarters;
  return join({quad(nw).se, quad(ne).sw, quad(sw).ne, quad(se).nw});
}

NodeId PlainEngine::padded(NodeId node) {
  const auto [nw, ne, sw, se] = quad(node);
  return join({join({.se = nw}), join({.sw = ne}), join({.ne = sw}), join({.nw = se})});
}

NodeId PlainEngine::step_four_by_four(NodeId node, bool is_odd) {
  const auto next_at = [&](unsigned x, unsigned y) {
    unsigned block = 0;
    for (unsigned i = 0; i < 9; ++i) {
      const unsigned column = x - 1 + i % 3;
      const unsigned row = y - 1 + i / 3;
      block |= raw(quad(quad(node).at(column >= 2, row >= 2)).at(column % 2 == 1, row % 2 == 1))
               << i;
    }
    return rule_->next_of_block(block, is_odd) ? kAlive : NodeId::kEmpty;
  };
  return join({next_at(1, 1), next_at(2, 1), next_at(1, 2), next_at(2, 2)});
}

// The middle of `node`, 2^`stride` generations later. The stride is at most `level` - 2.
NodeId PlainEngine::successor(NodeId node, int level, int stride, bool is_odd) {
  if (node == NodeId::kEmpty) return node;
  const std::tuple key{node, stride, is_odd};
  if (const auto known = successors_.find(key); known != successors_.end()) return known->second;
  if (level == 2) return successors_[key] = step_four_by_four(node, is_odd);
  if (successors_.size() % 64 == 0 || level > 8) budget_->check();

  const int inner = std::min(stride, level - 3);
  const auto [nw, ne, sw, se] = quad(node);
  std::array<NodeId, 9> nine{};
  std::ranges::transform(
      overlapping_parts(quad(nw), quad(ne), quad(sw), quad(se)), nine.begin(),
      [&](const Quad& part) { return successor(join(part), level - 1, inner, is_odd); });
  const bool is_odd_by_now = is_odd != (inner == 0 && rule_->alternates());
  // At the full stride that was half the time, and at a shorter one all of it.
  const auto quarter = [&](std::size_t first) {
    const Quad four{nine[first], nine[first + 1], nine[first + 3], nine[first + 4]};
    return inner < stride ? successor(join(four), level - 1, inner, is_odd_by_now) : middle(four);
  };
  return successors_[key] = join({quarter(0), quarter(1), quarter(3), quarter(4)});
}

NodeId PlainEngine::node_of(const Leaf& leaf, int level, unsigned x, unsigned y) {
  if (level == 0) return NodeId{leaf.rows[y] >> x & 1U};
  const unsigned half = 1U << (level - 1);
  return join({node_of(leaf, level - 1, x, y), node_of(leaf, level - 1, x + half, y),
               node_of(leaf, level - 1, x, y + half),
               node_of(leaf, level - 1, x + half, y + half)});
}

void PlainEngine::draw(NodeId node, int level, unsigned x, unsigned y, Leaf& leaf) const {
  if (node == kAlive) leaf.rows[y] |= 1U << x;
  for (unsigned i = 0; i < 4 && raw(node) > raw(kAlive); ++i) {
    draw(quad(node).all()[i], level - 1, x + (i % 2 << (level - 1)), y + (i / 2 << (level - 1)),
         leaf);
  }
}

std::shared_ptr<const Tree> PlainEngine::tree_of(NodeId root, int level) const {
  Forest forest{*budget_};
  HashMap<NodeId, NodeId> copies{{NodeId::kEmpty, NodeId::kEmpty}};
  const std::function<NodeId(NodeId, int)> copy = [&](NodeId node, int own_level) {
    if (const auto known = copies.find(node); known != copies.end()) return known->second;
    if (own_level > kLeafLevel) {
      return copies[node] = forest.join(
                 quad(node).map([&](NodeId part) { return copy(part, own_level - 1); }));
    }
    Leaf leaf;
    draw(node, kLeafLevel, 0, 0, leaf);
    return copies[node] = forest.make_leaf(leaf);
  };
  return forest.freeze({copy(root, level), level});
}

// One jump for each binary digit of the time.
Cells PlainEngine::advance_on_plane(const Cells& cells, const BigInt& generations) {
  NodeId root = cells.tree().fold(
      [&](const Leaf& leaf) {
        budget_->check();
        return node_of(leaf, kLeafLevel, 0, 0);
      },
      [&](int, NodeId nw, NodeId ne, NodeId sw, NodeId se) {
        return join({nw, ne, sw, se});
      });
  // All that light can reach in the time lies in this square.
  const int level = std::max(cells.tree().level(), generations.bit_length() + 1) + 1;
  require_depth(level);
  for (int own_level = cells.tree().level(); own_level < level; ++own_level) root = padded(root);
  bool is_odd = cells.is_odd();
  std::shared_ptr<const Tree> tree;
  with_stack_for(level, [&] {
    for (int stride = generations.bit_length() - 1; stride >= 0; --stride) {
      if (generations.bit(stride)) root = successor(padded(root), level + 1, stride, is_odd);
    }
    tree = tree_of(root, level);
  });
  if (generations.bit(0) && rule_->alternates()) is_odd = !is_odd;
  return {tree, cells.centre(), is_odd};
}

// On a grid it jumps while the edges are out of reach, and else takes single generations.
Cells PlainEngine::advance(const Cells& cells, const Rule& rule, const BigInt& generations,
                           const Budget& budget) {
  constexpr std::size_t kMostNodesKept = 1U << 24U;
  if (!rule_ || !rule_->same_transitions(rule) || quads_.size() > kMostNodesKept) forget();
  rule_ = rule;
  budget_ = &budget;
  const Grid& grid = rule.grid();
  Cells now = cells;
  for (BigInt left = generations; left > 0 && !now.empty();) {
    const BigInt stride = std::max(grid.clearance(now.box(), left), BigInt{1});
    now = advance_on_plane(with_ghosts(now, grid, budget), stride);
    now = crop(now, grid.area(now.box()), budget);
    left -= stride;
  }
  return now;
}

}  // namespace lifefate

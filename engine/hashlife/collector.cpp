#include "engine/hashlife/collector.hpp"

#include <bit>

namespace lifefate {

bool Collector::Survivors::insert(std::size_t index) {
  if (contains(index)) return false;
  words_[index / 64] |= std::uint64_t{1} << index % 64;
  ++count_;
  return true;
}

void Collector::Survivors::prepare_ranks() {
  ranks_.reserve(words_.size());
  std::uint32_t below = 0;
  for (const std::uint64_t word : words_) {
    ranks_.push_back(below);
    below += static_cast<std::uint32_t>(std::popcount(word));
  }
}

std::uint32_t Collector::Survivors::rank(std::size_t index) const {
  const std::uint64_t earlier = words_[index / 64] & ((std::uint64_t{1} << index % 64) - 1);
  return ranks_[index / 64] + static_cast<std::uint32_t>(std::popcount(earlier));
}

Collector::Collector(Forest& forest)
    : forest_{forest},
      nodes_{forest.nodes().size()},
      leaves_{forest.leaves().size()},
      ticker_{forest.budget()} {}

void Collector::keep(NodeId root) {
  const auto reach = [&](NodeId node) {
    if (Forest::is_leaf(node)) {
      leaves_.insert(Forest::index_of(node));
    } else if (nodes_.insert(raw(node))) {
      __builtin_prefetch(&forest_.nodes()[raw(node)]);
      unvisited_.push_back(node);
    }
  };
  for (reach(root); !unvisited_.empty();) {
    ticker_.tick();
    const Quad quad = forest_.quad(unvisited_.back());
    unvisited_.pop_back();
    for (const NodeId quarter : quad.all()) reach(quarter);
  }
}

// The results of nodes in use come first. After them, the youngest nodes are the likeliest to
// recur.
void Collector::keep_results(std::size_t bytes) {
  const auto& nodes = forest_.nodes();
  for (const bool only_in_use : {true, false}) {
    for (std::size_t index = nodes.size() - 1; index > 0 && kept_bytes() < bytes; --index) {
      ticker_.tick();
      if (only_in_use && !nodes_.contains(index)) continue;
      if (!is_result(nodes[index].memo)) continue;
      keep(static_cast<NodeId>(index));
      keep(nodes[index].memo);
    }
  }
}

std::size_t Collector::kept_bytes() const {
  return kept_nodes() * NodeTable<Forest::Node>::kBytesPerEntry +
         kept_leaves() * NodeTable<Forest::LeafNode>::kBytesPerEntry;
}

bool Collector::survives(NodeId id) const {
  return (Forest::is_leaf(id) ? leaves_ : nodes_).contains(Forest::index_of(id));
}

NodeId Collector::moved(NodeId id) const {
  if (Forest::is_leaf(id)) return Forest::leaf_id(leaves_.rank(Forest::index_of(id)));
  return NodeId{nodes_.rank(raw(id))};
}

void Collector::compact() {
  nodes_.prepare_ranks();
  leaves_.prepare_ranks();
  auto& leaves = forest_.leaves();
  for (std::size_t from = 0, to = 0; from < leaves.size(); ++from) {
    if (leaves_.contains(from)) leaves[to++] = leaves[from];
  }
  auto& nodes = forest_.nodes();
  for (std::size_t from = 0, to = 0; from < nodes.size(); ++from) {
    ticker_.tick();
    if (!nodes_.contains(from)) continue;
    auto [quad, memo] = nodes[from];
    if (is_result(memo)) memo = survives(memo) ? moved(memo) : Forest::kNoMemo;
    nodes[to++] = {quad.map([&](NodeId quarter) { return moved(quarter); }), memo};
  }
}

}  // namespace lifefate

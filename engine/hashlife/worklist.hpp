#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/hashlife/collector.hpp"

namespace lifefate {

/// The memo protocol: it replaces a list of nodes by their results, and hands out in batches those
/// that must be computed first.
///
/// A node's memo is Forest::kNoMemo, then the *pending tag* of the descent that computes it, then
/// its result, which the memo publishes to other threads. A node with another's tag is put off
/// until the rest of the list is done. If its result has still not come, both compute it, so
/// neither waits, and they agree because equal squares get equal ids.
///
/// `memo_of(node)` gives a reference to the node's memo.
class Worklist {
 public:
  static constexpr std::size_t kMostInBatch = 512;

  /// The caller holds `nodes` as roots. `is_shared` says whether other threads use the memos.
  void begin(std::span<NodeId> nodes, NodeId pending_tag, bool is_shared) {
    nodes_ = nodes;
    pending_tag_ = pending_tag;
    is_shared_ = is_shared;
    next_ = 0;
    waiting_.clear();
    put_off_.clear();
  }

  /// Fills the empty `batch` with distinct nodes that have no result. False when none is left.
  template <class MemoOf>
  bool gather(const MemoOf& memo_of, std::vector<NodeId>& batch) {
    while (batch.empty() && !is_all_gathered()) gather_from_one_pass(memo_of, batch);
    return !batch.empty();
  }

  [[nodiscard]] bool is_all_gathered() const { return next_ == nodes_.size() + put_off_.size(); }

  /// Stores the results of the batch in the memos and in the list.
  template <class MemoOf>
  void publish(const MemoOf& memo_of, std::span<const NodeId> batch,
               std::span<const NodeId> results) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      std::atomic_ref{memo_of(batch[i])}.store(results[i], std::memory_order_release);
    }
    const std::span<NodeId> nodes = nodes_;
    for (const std::uint32_t place : waiting_) {
      nodes[place] = std::atomic_ref{memo_of(nodes[place])}.load(std::memory_order_acquire);
    }
    waiting_.clear();
  }

 private:
  // Two descents that meet in one list then share it more evenly.
  static constexpr std::size_t kMostInSharedBatch = 96;

  // The first pass is over the list, and the second over what that put off. Without its branches
  // this loop is no faster.
  template <class MemoOf>
  void gather_from_one_pass(const MemoOf& memo_of, std::vector<NodeId>& batch) {
    const std::span<NodeId> nodes = nodes_;
    std::size_t next = next_;
    const bool is_first_pass = next < nodes.size();
    const std::size_t end = nodes.size() + (is_first_pass ? 0 : put_off_.size());
    const std::size_t most = is_shared_ ? kMostInSharedBatch : kMostInBatch;
    for (; next < end && batch.size() < most; ++next) {
      const auto place =
          is_first_pass ? static_cast<std::uint32_t>(next) : put_off_[next - nodes.size()];
      const std::atomic_ref memo{memo_of(nodes[place])};
      const NodeId seen = memo.load(std::memory_order_acquire);
      if (is_result(seen)) {
        nodes[place] = seen;
      } else if (seen == pending_tag_) {
        waiting_.push_back(place);
      } else if (seen != Forest::kNoMemo && is_first_pass) {
        put_off_.push_back(place);
      } else {
        waiting_.push_back(place);
        batch.push_back(nodes[place]);
        tag_pending(memo, seen);
      }
    }
    next_ = next;
  }

  void tag_pending(std::atomic_ref<NodeId> memo, NodeId seen) const {
    if (is_shared_) {
      memo.compare_exchange_strong(seen, pending_tag_);  // A result that has just come must stay.
    } else {
      memo.store(pending_tag_, std::memory_order_relaxed);
    }
  }

  std::span<NodeId> nodes_;
  NodeId pending_tag_{};
  bool is_shared_ = false;
  std::size_t next_ = 0;                // Counts on from the list through `put_off_`.
  std::vector<std::uint32_t> waiting_;  // The places in the list that await the batch.
  std::vector<std::uint32_t> put_off_;  // The places whose nodes another descent had begun.
};

}  // namespace lifefate

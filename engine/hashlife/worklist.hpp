#pragma once

#include <array>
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
  template <class MemoOf>
  void begin(const MemoOf& memo_of, std::span<NodeId> nodes, NodeId pending_tag, bool is_shared) {
    nodes_ = nodes;
    pending_tag_ = pending_tag;
    is_shared_ = is_shared;
    if (open_.size() < 2 * nodes.size()) open_.resize(2 * nodes.size());
    std::uint32_t* const open = open_.data();
    std::size_t count = 0;
    for (std::uint32_t place = 0; NodeId & node : nodes) {
      const NodeId seen = std::atomic_ref{memo_of(node)}.load(std::memory_order_acquire);
      node = either(is_result(seen), seen, node);
      open[count] = place++;
      count += is_result(seen) ? 0 : 1;
    }
    next_ = 0;
    first_put_off_ = end_ = count;
  }

  /// Fills the empty `batch` with distinct nodes that have no result. False when none is left.
  template <class MemoOf>
  bool gather(const MemoOf& memo_of, std::vector<NodeId>& batch) {
    while (batch.empty() && !is_all_gathered()) gather_from_one_pass(memo_of, batch);
    return !batch.empty();
  }

  [[nodiscard]] bool is_all_gathered() const { return next_ == end_; }

  /// Stores the results of the batch in the memos and in the list.
  template <class MemoOf>
  void publish(const MemoOf& memo_of, std::span<const NodeId> batch,
               std::span<const NodeId> results) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      std::atomic_ref{memo_of(batch[i])}.store(results[i], std::memory_order_release);
    }
    const std::span<NodeId> nodes = nodes_;
    for (const std::uint32_t place : std::span{open_}.first(waiting_)) {
      nodes[place] = std::atomic_ref{memo_of(nodes[place])}.load(std::memory_order_acquire);
    }
  }

 private:
  // Two descents that meet in one list then share it more evenly.
  static constexpr std::size_t kMostInSharedBatch = 96;

  // Whether a memo is a result can't be predicted, so no branch asks.
  [[nodiscard]] static NodeId either(bool is_first, NodeId first, NodeId second) {
    return NodeId{raw(second) ^
                  ((raw(first) ^ raw(second)) & -static_cast<std::uint32_t>(is_first))};
  }

  // The first pass is over the list, and the second over what that put off.
  template <class MemoOf>
  void gather_from_one_pass(const MemoOf& memo_of, std::vector<NodeId>& batch) {
    const std::span<NodeId> nodes = nodes_;
    std::uint32_t* const open = open_.data();
    const NodeId own_tag = pending_tag_;
    const bool is_shared = is_shared_;
    const bool is_first_pass = next_ < first_put_off_;
    const std::size_t end = is_first_pass ? first_put_off_ : end_;
    const std::size_t most = is_shared ? kMostInSharedBatch : kMostInBatch;
    std::array<NodeId, kMostInBatch> gathered;
    std::size_t count = 0;
    std::size_t waiting = 0;
    std::size_t next = next_;
    for (; next < end && count < most; ++next) {
      const std::uint32_t place = open[next];
      const std::atomic_ref memo{memo_of(nodes[place])};
      const NodeId seen = memo.load(std::memory_order_acquire);
      bool is_new = seen == Forest::kNoMemo;
      if (!is_shared) {
        memo.store(either(is_new, own_tag, seen), std::memory_order_relaxed);
      } else if (!is_result(seen) && seen != own_tag) {
        if (!is_new && is_first_pass) {
          open[end_++] = place;
          continue;
        }
        is_new = true;
        NodeId expected = seen;
        memo.compare_exchange_strong(expected, own_tag);  // A result that has just come must stay.
      }
      gathered[count] = nodes[place];
      count += is_new ? 1 : 0;
      // An earlier batch may have brought the result, which a collection could drop again.
      nodes[place] = either(is_result(seen), seen, nodes[place]);
      open[waiting] = place;
      waiting += is_result(seen) ? 0 : 1;
    }
    next_ = next;
    waiting_ = waiting;
    batch.assign(gathered.begin(), gathered.begin() + static_cast<std::ptrdiff_t>(count));
  }

  std::span<NodeId> nodes_;
  NodeId pending_tag_{};
  bool is_shared_ = false;
  // Places in the list that had no result. Those before `waiting_` await the batch, those from
  // `next_` to `end_` are yet to be gathered, and the last of them had been begun by another
  // descent.
  std::vector<std::uint32_t> open_;
  std::size_t waiting_ = 0;
  std::size_t next_ = 0;
  std::size_t first_put_off_ = 0;
  std::size_t end_ = 0;
};

}  // namespace lifefate

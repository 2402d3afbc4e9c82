#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/cells/forest.hpp"

namespace lifefate {

/// Memos from here up to Forest::kNoMemo stand for a result that is being computed, and say by
/// whom.
inline constexpr std::uint32_t kFirstPendingMemo = raw(Forest::kNoMemo) - (1U << 16U);

[[nodiscard]] inline bool is_result(NodeId memo) { return raw(memo) < kFirstPendingMemo; }

/// One collection of a Forest whose memos are results: keep what must stay, then what is worth
/// keeping, and slide the survivors to the front of their arenas. Ids change, but keep their order.
class Collector {
 public:
  explicit Collector(Forest& forest);

  /// Keeps a node and its quarters.
  void keep(NodeId root);
  /// Keeps results too, the likeliest to be wanted again first, until `bytes` are kept in all.
  void keep_results(std::size_t bytes);

  /// Moves the survivors. The forest's tables must then be rebuilt for the new sizes.
  void compact();

  [[nodiscard]] std::size_t kept_nodes() const { return nodes_.count(); }
  [[nodiscard]] std::size_t kept_leaves() const { return leaves_.count(); }
  [[nodiscard]] std::size_t kept_bytes() const;
  [[nodiscard]] bool survives(NodeId id) const;
  /// A survivor's id after `compact`.
  [[nodiscard]] NodeId moved(NodeId id) const;

 private:
  // A set of indices that can tell how many members lie below one.
  class Survivors {
   public:
    explicit Survivors(std::size_t size) : words_((size + 63) / 64) { insert(0); }

    /// True if `index` is new.
    bool insert(std::size_t index);
    [[nodiscard]] bool contains(std::size_t index) const {
      return (words_[index / 64] >> index % 64 & 1U) != 0;
    }
    [[nodiscard]] std::size_t count() const { return count_; }
    void prepare_ranks();
    [[nodiscard]] std::uint32_t rank(std::size_t index) const;

   private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint32_t> ranks_;
    std::size_t count_ = 0;
  };

  Forest& forest_;
  Survivors nodes_;
  Survivors leaves_;
  std::vector<NodeId> unvisited_;
  BudgetTicker ticker_;
};

}  // namespace lifefate

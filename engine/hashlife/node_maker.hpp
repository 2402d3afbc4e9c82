#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/hashlife/node_store.hpp"

namespace lifefate {

class Stepper;

/// One descent's way of making nodes, alone or while other threads share the store.
class NodeMaker {
 public:
  /// The most that may be asked for at once while shared.
  static constexpr NodeStore::Room kMostRoom{2560, 512};

  NodeMaker(Stepper& stepper, bool is_shared);

  [[nodiscard]] Forest& forest() const { return forest_; }
  [[nodiscard]] bool is_shared() const { return is_shared_; }
  void set_shared(bool is_shared) { is_shared_ = is_shared; }

  /// A safe point. All below needs room.
  void make_room(NodeStore::Room room);

  /// Calls `found(i, id)` with the node whose quarters are `key_at(i)`, for each i below `count`.
  template <class KeyAt, class Found>
  void join_all(std::size_t count, const KeyAt& key_at, const Found& found) {
    forest_.nodes().intern_all(
        count, is_shared_ ? &node_claim_ : nullptr, key_at,
        [&](std::size_t i, std::uint32_t index) { found(i, NodeId{index}); });
  }
  template <class KeyAt, class Found>
  void make_leaves(std::size_t count, const KeyAt& key_at, const Found& found) {
    forest_.leaves().intern_all(
        count, is_shared_ ? &leaf_claim_ : nullptr, key_at,
        [&](std::size_t i, std::uint32_t index) { found(i, Forest::leaf_id(index)); });
  }
  NodeId join(const Quad& quarters) {
    return NodeId{forest_.nodes().intern(quarters, is_shared_ ? &node_claim_ : nullptr)};
  }
  NodeId make_leaf(const Leaf& leaf) {
    return Forest::leaf_id(forest_.leaves().intern(leaf, is_shared_ ? &leaf_claim_ : nullptr));
  }

  void release_claims() {
    forest_.nodes().release(node_claim_);
    forest_.leaves().release(leaf_claim_);
  }

 private:
  Stepper& stepper_;
  Forest& forest_;
  bool is_shared_;
  IndexClaim node_claim_;
  IndexClaim leaf_claim_;
};

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <span>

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

  /// Each gives an id in `ids` for each key.
  void join_all(std::span<const Quad> keys, NodeId* ids) {
    forest_.nodes().intern_all(keys, ids, is_shared_ ? &node_claim_ : nullptr);
  }
  void make_leaves(std::span<const Leaf> keys, NodeId* ids) {
    forest_.leaves().intern_all(keys, ids, is_shared_ ? &leaf_claim_ : nullptr);
    for (NodeId& id : std::span{ids, keys.size()}) id = Forest::leaf_id(raw(id));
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

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/core/hash_map.hpp"
#include "engine/hashlife/node_store.hpp"
#include "engine/simd/kernel.hpp"

namespace lifefate {

/// Gosper's HashLife recursion. The *result* of a level-k node is its middle, of level k - 1, after
/// 2^(k-2) generations: nine overlapping parts advance half of that, and four squares made of their
/// results advance the rest.
///
/// It differs from the textbook in two ways:
///
/// - It recurses on a *batch* of nodes of one level. Nearly all the time goes to hash look-ups that
///   miss the cache, and those of a batch are independent, so their misses overlap.
/// - A jump of any N is one descent. At the *partial* pace a level-k node advances by N modulo
///   2^(k-2): its first round runs at full pace if N has bit k - 3 and else only crops, and its
///   second round is partial again. Full-pace results serve every jump.
class Stepper {
 public:
  Stepper(NodeStore& store, Kernel kernel) : store_{store}, kernel_{std::move(kernel)} {}

  /// The middle of `square` after `generations`, which must be less than 2^(level - 2). Recurses
  /// once a level. After an exception the stepper is ready for another jump if the store is sound.
  NodeId jump(Square square, const BigInt& generations);

  /// The generation that the current jump is working on, in some part of the pattern.
  [[nodiscard]] BigInt generations_done() const;
  [[nodiscard]] std::uint64_t results_computed() const { return results_computed_; }

  void for_each_root(const std::function<void(NodeId&)>& visit);
  void after_collection(const Collector& collector);

 private:
  enum class Pace { kFull, kPartial };

  // The work in progress at one level. The recursion is at each level at most once.
  struct Frame {
    std::vector<NodeId> batch;           // Distinct nodes whose results are pending.
    std::vector<std::uint32_t> waiting;  // The places in the caller's list that await them.
    std::vector<NodeId> parts;           // Nine, then four, for each node of the batch.
    HashMap<NodeId, NodeId> partial_results;
    bool in_second_round = false;
  };

  Frame& frame_at(int level) { return frames_[static_cast<std::size_t>(level - kBaseLevel)]; }
  void begin_jump(int level, const BigInt& generations);
  void abandon_jump();

  template <Pace kPace>
  NodeId& memo_of(NodeId node, Frame& frame);
  template <Pace kPace>
  void advance_all(std::span<NodeId> nodes, int level);
  template <Pace kPace>
  void compute_batch(Frame& frame, int level);

  void nine_parts(Frame& frame);
  void four_parts(Frame& frame);
  void join_parts(Frame& frame);
  void crop_all(std::span<NodeId> nodes, int level);
  void step_leaves(Frame& frame, int generations);

  NodeStore& store_;
  Kernel kernel_;
  std::vector<Frame> frames_;
  BigInt generations_;  // Of the current jump, or the last: what the partial results are for.
  int first_moving_level_ = 0;  // Below it, the partial pace is no generations at all.
  int base_generations_ = 0;    // The partial pace at kBaseLevel.
  std::vector<Quad> quads_;     // Scratch space for keys, not held across a safe point.
  std::vector<Leaf> middles_;   // Likewise.
  std::vector<NodeId> top_;
  std::size_t unchecked_work_ = 0;
  std::uint64_t results_computed_ = 0;
};

}  // namespace lifefate

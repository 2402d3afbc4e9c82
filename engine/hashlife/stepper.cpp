#include "engine/hashlife/stepper.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lifefate {
namespace {

constexpr std::size_t kMostInBatch = 512;
constexpr std::size_t kWorkPerBudgetCheck = 2048;

// The nine parts are kept in reading order. The corners are the node's own quarters, and these are
// the places of the other five, and of the top-left part of each of the second round's squares.
constexpr std::array<std::size_t, 5> kJoinedParts{1, 3, 4, 5, 7};
constexpr std::array<std::size_t, 4> kSquareCorners{0, 1, 3, 4};

Quad square_at(const NodeId* corner) { return {corner[0], corner[1], corner[3], corner[4]}; }

}  // namespace

template <Stepper::Pace kPace>
NodeId& Stepper::memo_of(NodeId node, Frame& frame) {
  if (kPace == Pace::kFull || node == NodeId::kEmpty)
    return store_.forest().nodes()[raw(node)].memo;
  return frame.partial_results.try_emplace(node, Forest::kNoMemo).first->second;
}

// Replaces each of `nodes`, which the caller holds as roots, by its result.
template <Stepper::Pace kPace>
void Stepper::advance_all(std::span<NodeId> nodes, int level) {
  if (kPace == Pace::kPartial && level < first_moving_level_) return crop_all(nodes, level);
  Frame& frame = frame_at(level);
  for (std::uint32_t next = 0; next < nodes.size();) {
    for (; next < nodes.size() && frame.batch.size() < kMostInBatch; ++next) {
      NodeId& memo = memo_of<kPace>(nodes[next], frame);
      if (is_result(memo)) {
        nodes[next] = memo;
        continue;
      }
      if (memo != kPending) frame.batch.push_back(nodes[next]);
      memo = kPending;
      frame.waiting.push_back(next);
    }
    if (frame.batch.empty()) return;
    compute_batch<kPace>(frame, level);
    for (std::size_t i = 0; i < frame.batch.size(); ++i) {
      memo_of<kPace>(frame.batch[i], frame) = frame.parts[i];
    }
    for (const std::uint32_t place : frame.waiting) {
      nodes[place] = memo_of<kPace>(nodes[place], frame);
    }
    frame.batch.clear();
    frame.waiting.clear();
    frame.parts.clear();
  }
}

// Leaves the result of each node of the frame's batch in the frame's parts.
template <Stepper::Pace kPace>
void Stepper::compute_batch(Frame& frame, int level) {
  results_computed_ += frame.batch.size();
  unchecked_work_ += frame.batch.size();
  if (unchecked_work_ >= kWorkPerBudgetCheck) {
    unchecked_work_ = 0;
    store_.forest().budget().check();
  }
  if (level == kBaseLevel) {
    return step_leaves(frame, kPace == Pace::kFull ? kSquareGenerations : base_generations_);
  }

  nine_parts(frame);
  if (kPace == Pace::kFull || generations_.bit(level - 3)) {
    advance_all<Pace::kFull>(frame.parts, level - 1);
  } else {
    crop_all(frame.parts, level - 1);
  }
  four_parts(frame);
  advance_all<kPace>(frame.parts, level - 1);
  join_parts(frame);
}

void Stepper::nine_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  store_.make_room({.nodes = 5 * count});
  auto& table = store_.forest().nodes();
  for (const NodeId node : frame.batch) {
    for (const NodeId quarter : table[raw(node)].key.all())
      __builtin_prefetch(&table[raw(quarter)]);
  }
  frame.parts.resize(9 * count);
  NodeId* const parts = frame.parts.data();
  Quad* const quads = quads_.data();
  for (std::size_t i = 0; i < count; ++i) {
    const Quad whole = table[raw(frame.batch[i])].key;
    const Quad nw = table[raw(whole.nw)].key;
    const Quad ne = table[raw(whole.ne)].key;
    const Quad sw = table[raw(whole.sw)].key;
    const Quad se = table[raw(whole.se)].key;
    parts[9 * i] = whole.nw;
    parts[9 * i + 2] = whole.ne;
    parts[9 * i + 6] = whole.sw;
    parts[9 * i + 8] = whole.se;
    quads[5 * i] = {nw.ne, ne.nw, nw.se, ne.sw};
    quads[5 * i + 1] = {nw.sw, nw.se, sw.nw, sw.ne};
    quads[5 * i + 2] = {nw.se, ne.sw, sw.ne, se.nw};
    quads[5 * i + 3] = {ne.sw, ne.se, se.nw, se.ne};
    quads[5 * i + 4] = {sw.ne, se.nw, sw.se, se.sw};
  }
  table.intern_all(
      5 * count, [&](std::size_t i) -> const Quad& { return quads[i]; },
      [&](std::size_t i, std::uint32_t index) {
        parts[i / 5 * 9 + kJoinedParts[i % 5]] = NodeId{index};
      });
  frame.in_second_round = false;
}

void Stepper::four_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  store_.make_room({.nodes = 4 * count});
  NodeId* const parts = frame.parts.data();
  Quad* const quads = quads_.data();
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < 4; ++k) {
      quads[4 * i + k] = square_at(&parts[9 * i + kSquareCorners[k]]);
    }
  }
  store_.forest().nodes().intern_all(
      4 * count, [&](std::size_t i) -> const Quad& { return quads[i]; },
      [&](std::size_t i, std::uint32_t index) { parts[i] = NodeId{index}; });
  frame.parts.resize(4 * count);
  frame.in_second_round = true;
}

void Stepper::join_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  store_.make_room({.nodes = count});
  NodeId* const parts = frame.parts.data();
  // Result i overwrites a part that has been read already.
  store_.forest().nodes().intern_all(
      count,
      [&](std::size_t i) {
        return Quad{parts[4 * i], parts[4 * i + 1], parts[4 * i + 2], parts[4 * i + 3]};
      },
      [&](std::size_t i, std::uint32_t index) { parts[i] = NodeId{index}; });
}

void Stepper::crop_all(std::span<NodeId> nodes, int level) {
  store_.make_room(level == kBaseLevel ? NodeStore::Room{.leaves = nodes.size() + 1}
                                       : NodeStore::Room{.nodes = nodes.size() + 1});
  Forest& forest = store_.forest();
  for (NodeId& node : nodes) {
    if (node != NodeId::kEmpty) node = forest.middle(forest.quad(node), level - 1);
  }
}

void Stepper::step_leaves(Frame& frame, int generations) {
  constexpr std::size_t kJobsAtOnce = 16;
  const std::size_t count = frame.batch.size();
  store_.make_room({.leaves = count});
  frame.parts.resize(count);
  Forest& forest = store_.forest();
  std::array<SquareJob, kJobsAtOnce> jobs;
  middles_.resize(kJobsAtOnce);
  for (std::size_t first = 0; first < count; first += kJobsAtOnce) {
    const std::size_t width = std::min(kJobsAtOnce, count - first);
    for (std::size_t i = 0; i < width; ++i) {
      const Quad quad = forest.quad(frame.batch[first + i]);
      jobs[i] = {&forest.leaf(quad.nw), &forest.leaf(quad.ne), &forest.leaf(quad.sw),
                 &forest.leaf(quad.se), &middles_[i]};
      for (const NodeId leaf : quad.all()) {
        __builtin_prefetch(&forest.leaf(leaf).rows.front());
        __builtin_prefetch(&forest.leaf(leaf).rows.back());
      }
    }
    kernel_.step_squares(std::span{jobs}.first(width), generations);
    forest.leaves().intern_all(
        width, [&](std::size_t i) -> const Leaf& { return middles_[i]; },
        [&](std::size_t i, std::uint32_t index) {
          frame.parts[first + i] = Forest::leaf_id(index);
        });
  }
}

// A level's partial results stay good while the jump's bits below that level stay the same.
void Stepper::begin_jump(int level, const BigInt& generations) {
  frames_.resize(std::max(frames_.size(), static_cast<std::size_t>(level - kLeafLevel)));
  quads_.resize(5 * kMostInBatch);
  if (generations != generations_) {
    const auto first_stale = static_cast<std::size_t>(
        std::max((generations - generations_).lowest_bit() + 3 - kBaseLevel, 0));
    for (std::size_t i = first_stale; i < frames_.size(); ++i) {
      if (!frames_[i].partial_results.empty())
        frames_[i].partial_results = HashMap<NodeId, NodeId>{};
    }
  }
  generations_ = generations;
  first_moving_level_ = generations == 0 ? level + 1 : generations.lowest_bit() + 3;
  base_generations_ = static_cast<int>((generations % kSquareGenerations).to_int64());
}

void Stepper::abandon_jump() {
  top_.clear();
  if (!store_.is_sound()) return;
  for (Frame& frame : frames_) {
    for (const NodeId node : frame.batch) {
      NodeId& memo = memo_of<Pace::kFull>(node, frame);
      if (memo == kPending) memo = Forest::kNoMemo;
      frame.partial_results.erase(node);
    }
    frame.batch.clear();
    frame.waiting.clear();
    frame.parts.clear();
  }
}

NodeId Stepper::jump(Square square, const BigInt& generations) {
  begin_jump(square.level, generations);
  top_.assign(1, square.node);
  try {
    advance_all<Pace::kPartial>(top_, square.level);
  } catch (...) {
    abandon_jump();
    throw;
  }
  return std::exchange(top_, {}).front();
}

BigInt Stepper::generations_done() const {
  BigInt done;
  if (top_.empty()) return done;
  bool at_full_pace = false;
  for (int bit = generations_.bit_length() - 1; bit + 3 > kBaseLevel; --bit) {
    const Frame& frame = frames_[static_cast<std::size_t>(bit + 3 - kBaseLevel)];
    if (frame.batch.empty()) break;
    if (!at_full_pace && !generations_.bit(bit)) continue;
    if (frame.in_second_round) done += BigInt::power_of_two(bit);
    at_full_pace = at_full_pace || !frame.in_second_round;
  }
  return done;
}

void Stepper::for_each_root(const std::function<void(NodeId&)>& visit) {
  std::ranges::for_each(top_, std::cref(visit));
  for (Frame& frame : frames_) {
    std::ranges::for_each(frame.batch, std::cref(visit));
    std::ranges::for_each(frame.parts, std::cref(visit));
  }
}

void Stepper::after_collection(const Collector& collector) {
  for (Frame& frame : frames_) {
    if (frame.partial_results.empty()) continue;
    HashMap<NodeId, NodeId> kept;
    for (const auto& [node, memo] : frame.partial_results) {
      if (!collector.survives(node) || (is_result(memo) && !collector.survives(memo))) continue;
      kept.emplace(collector.moved(node), is_result(memo) ? collector.moved(memo) : memo);
    }
    frame.partial_results = std::move(kept);
  }
}

}  // namespace lifefate

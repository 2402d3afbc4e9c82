#include "engine/hashlife/descent.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/hashlife/stepper.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kJobsAtOnce = 16;
constexpr std::size_t kResultsPerReport = 2048;

// The nine parts are kept in reading order. The corners are the node's own quarters, and these are
// the places of the other five, and of the top-left part of each of the second round's squares.
constexpr std::array<std::size_t, 5> kJoinedParts{1, 3, 4, 5, 7};
constexpr std::array<std::size_t, 4> kSquareCorners{0, 1, 3, 4};

Quad square_at(const NodeId* corner) { return {corner[0], corner[1], corner[3], corner[4]}; }

}  // namespace

Descent::Descent(Stepper& stepper, std::uint32_t number)
    : stepper_{stepper},
      forest_{stepper.store().forest()},
      is_leader_{number == 0},
      pending_{kFirstPendingMemo + number},
      quads_(5 * Worklist::kMostInBatch),
      middles_(kJobsAtOnce) {}

void Descent::make_room(NodeStore::Room room) {
  if (is_shared()) {
    stepper_.make_shared_room();
  } else {
    stepper_.store().make_room(room);
  }
}

template <class KeyAt, class Found>
void Descent::join_all(std::size_t count, const KeyAt& key_at, const Found& found) {
  forest_.nodes().intern_all(count, is_shared() ? &node_claim_ : nullptr, key_at, found);
}

template <Descent::Pace kPace>
NodeId& Descent::memo_of(NodeId node, Frame& frame) {
  if (kPace == Pace::kFull || node == NodeId::kEmpty) return forest_.nodes()[raw(node)].memo;
  return frame.partial_results.try_emplace(node, Forest::kNoMemo).first->second;
}

void Descent::count_results(std::size_t count) {
  unreported_results_ += count;
  if (unreported_results_ < kResultsPerReport) return;
  report_work();
  stepper_.check();
}

// Replaces each of `nodes`, which the caller holds as roots, by its result.
template <Descent::Pace kPace>
void Descent::advance_all(std::span<NodeId> nodes, int level) {
  if (kPace == Pace::kPartial && stepper_.stands_still_at(level)) return crop_all(nodes, level);
  Frame& frame = frame_at(level);
  const auto memo = [&](NodeId node) -> NodeId& { return memo_of<kPace>(node, frame); };
  frame.worklist.begin(nodes, pending_, is_shared());
  while (frame.worklist.gather(memo, frame.batch)) {
    if (kPace == Pace::kFull && stepper_.wants_subtask(level, frame.batch.size())) {
      compute_batch_in_halves(frame, level);
    } else {
      compute_batch<kPace>(frame, level, frame.worklist.is_all_gathered());
    }
    frame.worklist.publish(memo, frame.batch, frame.parts);
    frame.batch.clear();
    frame.parts.clear();
  }
}

// Leaves the result of each node of the frame's batch in the frame's parts.
template <Descent::Pace kPace>
void Descent::compute_batch(Frame& frame, int level, bool is_whole) {
  count_results(frame.batch.size());
  if (level == kBaseLevel) {
    return step_leaves(frame,
                       kPace == Pace::kFull ? kSquareGenerations : stepper_.base_generations());
  }
  const auto begin = [&](Stepper::Round round) {
    if (is_leader_) stepper_.note_round(level, round, is_whole);
  };

  begin(Stepper::Round::kFirst);
  nine_parts(frame);
  if (kPace == Pace::kFull || stepper_.generations().bit(level - 3)) {
    advance_all<Pace::kFull>(frame.parts, level - 1);
  } else {
    crop_all(frame.parts, level - 1);
  }
  begin(Stepper::Round::kSecond);
  four_parts(frame);
  advance_all<kPace>(frame.parts, level - 1);
  join_parts(frame);
  begin(Stepper::Round::kNone);
}

// Neighbours in a batch are near each other on the plane, so the halves share little.
void Descent::compute_batch_in_halves(Frame& frame, int level) {
  const std::size_t kept = frame.batch.size() / 2;
  frame.subtask.assign(frame.batch.begin() + static_cast<std::ptrdiff_t>(kept), frame.batch.end());
  frame.batch.resize(kept);
  ++subtasks_;
  stepper_.run_with_subtask(
      frame.subtask, level, [&] { compute_batch<Pace::kFull>(frame, level, false); }, frame.parts);
  --subtasks_;
  frame.batch.insert(frame.batch.end(), frame.subtask.begin(), frame.subtask.end());
  frame.subtask.clear();
}

// Empty squares are looked up like any others: skipping them is no faster.
void Descent::nine_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  make_room({.nodes = 5 * count});
  auto& table = forest_.nodes();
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
  join_all(
      5 * count, [&](std::size_t i) -> const Quad& { return quads[i]; },
      [&](std::size_t i, std::uint32_t index) {
        parts[i / 5 * 9 + kJoinedParts[i % 5]] = NodeId{index};
      });
}

void Descent::four_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  make_room({.nodes = 4 * count});
  NodeId* const parts = frame.parts.data();
  Quad* const quads = quads_.data();
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < 4; ++k) {
      quads[4 * i + k] = square_at(&parts[9 * i + kSquareCorners[k]]);
    }
  }
  join_all(
      4 * count, [&](std::size_t i) -> const Quad& { return quads[i]; },
      [&](std::size_t i, std::uint32_t index) { parts[i] = NodeId{index}; });
  frame.parts.resize(4 * count);
}

void Descent::join_parts(Frame& frame) {
  const std::size_t count = frame.batch.size();
  make_room({.nodes = count});
  NodeId* const parts = frame.parts.data();
  // Result i overwrites a part that has been read already.
  join_all(
      count,
      [&](std::size_t i) {
        return Quad{parts[4 * i], parts[4 * i + 1], parts[4 * i + 2], parts[4 * i + 3]};
      },
      [&](std::size_t i, std::uint32_t index) { parts[i] = NodeId{index}; });
  frame.parts.resize(count);
}

void Descent::crop_all(std::span<NodeId> nodes, int level) {
  make_room(level == kBaseLevel ? NodeStore::Room{.leaves = nodes.size() + 1}
                                : NodeStore::Room{.nodes = nodes.size() + 1});
  for (NodeId& node : nodes) {
    if (node != NodeId::kEmpty) node = forest_.middle(forest_.quad(node), level - 1);
  }
}

void Descent::step_leaves(Frame& frame, int generations) {
  const std::size_t count = frame.batch.size();
  make_room({.leaves = count});
  frame.parts.resize(count);
  unreported_squares_ += count;
  std::array<SquareJob, kJobsAtOnce> jobs;
  for (std::size_t first = 0; first < count; first += kJobsAtOnce) {
    const std::size_t width = std::min(kJobsAtOnce, count - first);
    for (std::size_t i = 0; i < width; ++i) {
      const Quad quad = forest_.quad(frame.batch[first + i]);
      jobs[i] = {&forest_.leaf(quad.nw), &forest_.leaf(quad.ne), &forest_.leaf(quad.sw),
                 &forest_.leaf(quad.se), &middles_[i]};
      for (const NodeId leaf : quad.all()) {
        __builtin_prefetch(&forest_.leaf(leaf).rows.front());
        __builtin_prefetch(&forest_.leaf(leaf).rows.back());
      }
    }
    stepper_.kernel().step_squares(std::span{jobs}.first(width), generations);
    forest_.leaves().intern_all(
        width, is_shared() ? &leaf_claim_ : nullptr,
        [&](std::size_t i) -> const Leaf& { return middles_[i]; },
        [&](std::size_t i, std::uint32_t index) {
          frame.parts[first + i] = Forest::leaf_id(index);
        });
  }
}

template <Descent::Pace kPace>
void Descent::run(int level) {
  frames_.resize(std::max(frames_.size(), static_cast<std::size_t>(level - kLeafLevel)));
  advance_all<kPace>(top_, level);
}
template void Descent::run<Descent::Pace::kFull>(int);
template void Descent::run<Descent::Pace::kPartial>(int);

void Descent::report_work() {
  stepper_.add_work(std::exchange(unreported_results_, 0), std::exchange(unreported_squares_, 0));
}

void Descent::forget_partial_results(int level) {
  for (auto i = static_cast<std::size_t>(std::max(level - kBaseLevel, 0)); i < frames_.size();
       ++i) {
    auto& results = frames_[i].partial_results;
    // A large map is slow to clear, however little it holds next time.
    if (results.bucket_count() > 256) results = HashMap<NodeId, NodeId>{};
    if (!results.empty()) results.clear();
  }
}

void Descent::abandon() {
  subtasks_ = 0;
  top_.clear();
  for (Frame& frame : frames_) {
    frame.batch.insert(frame.batch.end(), frame.subtask.begin(), frame.subtask.end());
    for (const NodeId node : frame.batch) {
      NodeId& memo = memo_of<Pace::kFull>(node, frame);
      if (!is_result(memo)) memo = Forest::kNoMemo;
      frame.partial_results.erase(node);
    }
    frame.batch.clear();
    frame.subtask.clear();
    frame.parts.clear();
  }
}

void Descent::release_claims() {
  forest_.nodes().release(node_claim_);
  forest_.leaves().release(leaf_claim_);
}

void Descent::for_each_root(const std::function<void(NodeId&)>& visit) {
  std::ranges::for_each(top_, std::cref(visit));
  for (Frame& frame : frames_) {
    for (auto* const roots : {&frame.batch, &frame.subtask, &frame.parts}) {
      std::ranges::for_each(*roots, std::cref(visit));
    }
  }
}

void Descent::after_collection(const Collector& collector) {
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

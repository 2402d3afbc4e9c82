#include "engine/hashlife/streams.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/hashlife/stream_motion.hpp"

namespace lifefate {
namespace {

// A larger square mostly has too many nodes with bands of both ways.
constexpr int kHighestSortedLevel = 14;
// Few results are of larger squares, which are dear to survey.
constexpr int kHighestSampledLevel = 12;
// Corridors are looked at once so many of the last 32 squares were two-way. Then decks begin if
// those that are two-way get this far ahead of those that aren't.
constexpr int kTwoWaySamples = 10;
constexpr int kDecisiveLead = 3;
// Sampling may survey one square for this many results, and more the more it has found.
constexpr std::int64_t kResultsPerSurvey = 512;
constexpr int kMostDoubt = 4;
// Shifting ends if so many results go by with so few passages.
constexpr std::uint64_t kResultsPerJudgement = 1U << 20U;
constexpr std::uint64_t kFewestPassages = 1024;

}  // namespace

void Streams::begin() {
  if (!is_possible_) return;
  have_begun_.store(true, std::memory_order_relaxed);
  are_shifted_.store(true, std::memory_order_relaxed);
  results_ = passages_ = 0;
}

bool Streams::is_two_way(Square square) {
  if (square.level == kBaseLevel || square.level > TrafficSurvey::kHighestLevel) return false;
  const Decks decks = decks_of(store_.forest(), square.node);
  if (decks.second != NodeId::kEmpty) return find_passage(decks, square.level).has_value();
  return survey_.traffic_of(square.node, square.level).is_two_way();
}

bool Streams::flows_plainly(Square square) {
  return square.level <= TrafficSurvey::kHighestLevel &&
         decks_of(store_.forest(), square.node).second == NodeId::kEmpty &&
         survey_.traffic_of(square.node, square.level).flows();
}

void Streams::sample(Square square, Square corridor, std::uint64_t results) {
  if (!is_possible_) return;
  const std::lock_guard lock{mutex_};
  if (are_shifted()) {
    results_ += results;
    if (results_ < kResultsPerJudgement) return;
    are_shifted_.store(passages_ >= kFewestPassages, std::memory_order_relaxed);
    results_ = passages_ = 0;
    return;
  }
  const std::int64_t promise = std::popcount(recent_samples_);
  survey_credit_ += (1 + promise * promise / 3) * static_cast<std::int64_t>(results) >> doubt_;
  if (survey_credit_ < 0 || square.level > kHighestSampledLevel) return;
  keep_survey_in_budget();
  const std::uint64_t work = survey_.work();
  const bool is_candidate = is_two_way(square);
  recent_samples_ = recent_samples_ << 1U | (is_candidate ? 1U : 0U);
  const bool is_confirmed =
      is_candidate && std::popcount(recent_samples_) >= kTwoWaySamples && weigh_corridor(corridor);
  // A corridor that speaks for decks is free, or they would begin late.
  if (is_confirmed) return;
  survey_credit_ -= kResultsPerSurvey * static_cast<std::int64_t>(survey_.work() - work);
}

bool Streams::weigh_corridor(Square corridor) {
  const bool is_for_decks = is_two_way(corridor);
  // The sample was not from a corridor of one-way traffic, so that tells nothing.
  if (!is_for_decks && flows_plainly(corridor)) return false;
  corridor_lead_ += is_for_decks ? 1 : -1;
  if (std::abs(corridor_lead_) == kDecisiveLead) {
    if (is_for_decks) begin();
    doubt_ = is_for_decks ? 0 : std::min(doubt_ + 1, kMostDoubt);
    corridor_lead_ = 0;
    recent_samples_ = 0;
  }
  return is_for_decks;
}

// The store leaves little memory spare, but some, and the survey may use that.
void Streams::keep_survey_in_budget() {
  const std::size_t bytes = survey_.bytes();
  if (bytes < 1U << 19U || bytes <= checked_bytes_ + checked_bytes_ / 8) return;
  checked_bytes_ = bytes;
  const std::size_t store_bytes = store_.forest().nodes().capacity() * sizeof(Forest::Node);
  if (bytes < store_bytes / (are_shifted() ? 16 : 64)) return;
  if (are_shifted() && std::cmp_less(2 * bytes, store_.forest().budget().spare_memory())) return;
  survey_.forget();
  checked_bytes_ = 0;
}

std::optional<Passage> Streams::find_passage(Decks decks, int level) {
  const Traffic& first = survey_.traffic_of(decks.first, level);
  if (!first.flows()) return std::nullopt;
  return passage_of(first, survey_.traffic_of(decks.second, level));
}

std::optional<NodeId> Streams::result_of(NodeMaker& maker, NodeId& node, int level) {
  if (level > TrafficSurvey::kHighestLevel) return std::nullopt;
  const Decks decks = decks_of(maker.forest(), node);
  const std::lock_guard lock{mutex_};
  keep_survey_in_budget();
  if (const std::optional<Passage> passage = find_passage(decks, level)) {
    ++shifts_;
    if (decks.first != NodeId::kEmpty && decks.second != NodeId::kEmpty) ++passages_;
    return paired(maker, passing_result(maker, decks, *passage));
  }
  if (level == kStreamLevel) {
    node = merged(maker, decks, level);
  } else if (level > kHighestSortedLevel || decks.second != NodeId::kEmpty) {
    return std::nullopt;
  }
  const Traffic& traffic = survey_.traffic_of(node, level);
  const auto sorted = traffic.flows() ? sorted_result(maker, {node, level}, traffic) : std::nullopt;
  if (!sorted) return std::nullopt;
  ++shifts_;
  return paired(maker, *sorted);
}

}  // namespace lifefate

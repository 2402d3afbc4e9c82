#include "engine/certificate/soup_census.hpp"

#include <algorithm>

#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

std::vector<SoupRange> joined_ranges(std::vector<SoupRange> ranges) {
  std::erase_if(ranges, [](const SoupRange& range) { return range.count == 0; });
  std::ranges::sort(ranges, {}, &SoupRange::first);
  std::vector<SoupRange> joined;
  for (const SoupRange& range : ranges) {
    if (joined.empty() || range.first > joined.back().end()) {
      joined.push_back(range);
    } else if (range.first == joined.back().end()) {
      joined.back().count += range.count;
    } else {
      throw InputError{"soup " + std::to_string(range.first) + " would be counted twice"};
    }
  }
  return joined;
}

}  // namespace

void merge_into(SoupCensus::Soups& soups, const SoupCensus::Soups& more) {
  if (more.empty()) return;
  const auto start = std::ranges::upper_bound(soups, more.front()) - soups.begin();
  const auto added = soups.insert(soups.end(), more.begin(), more.end());
  std::inplace_merge(soups.begin() + start, added, soups.end());
}

std::uint64_t SoupCensus::soups() const {
  std::uint64_t count = 0;
  for (const SoupRange& range : finished) count += range.count;
  return count;
}

SoupCensus::Soups SoupCensus::growing() const {
  Soups all;
  for (const auto& [kind, soups] : growth) merge_into(all, soups);
  return all;
}

bool SoupCensus::counts(std::uint64_t soup) const {
  const auto range = std::ranges::upper_bound(finished, soup, {}, &SoupRange::end);
  return range != finished.end() && range->first <= soup;
}

std::vector<SoupRange> SoupCensus::missing(const SoupRange& wanted) const {
  std::vector<SoupRange> gaps;
  std::uint64_t next = wanted.first;
  const auto add_gap_before = [&](std::uint64_t end) {
    if (end > next) gaps.push_back({next, end - next});
  };
  for (const SoupRange& range : finished) {
    add_gap_before(std::min(range.first, wanted.end()));
    next = std::max(next, range.end());
  }
  add_gap_before(wanted.end());
  return gaps;
}

void SoupCensus::offer(const Life& life) {
  if (!longest || life.lifespan > longest->lifespan ||
      (life.lifespan == longest->lifespan && life.soup < longest->soup)) {
    longest = life;
  }
}

void SoupCensus::add(const SoupCensus& other, std::size_t most_samples) {
  std::vector<SoupRange> ranges = finished;
  ranges.insert(ranges.end(), other.finished.begin(), other.finished.end());
  finished = joined_ranges(std::move(ranges));
  for (const auto& [apgcode, theirs] : other.finds) {
    Find& find = finds[apgcode];
    find.count += theirs.count;
    merge_into(find.samples, theirs.samples);
    find.samples.resize(std::min(find.samples.size(), most_samples));
  }
  if (other.longest) offer(*other.longest);
  for (const auto& [kind, soups] : other.growth) merge_into(growth[kind], soups);
  merge_into(unknown, other.unknown);
}

}  // namespace lifefate

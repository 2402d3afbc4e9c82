#include "engine/search/soup_search.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "engine/platform/workers.hpp"
#include "engine/search/soup_worker.hpp"

namespace lifefate {
namespace {

// A stop loses about this much of each thread's work.
constexpr double kSecondsPerBatch = 0.05;
constexpr std::uint64_t kLargestBatch = 512;

// Hands out ranges, and adds what comes back to the census in the same order. Any thread may call.
class Dealer {
 public:
  struct Task {
    std::uint64_t turn;
    SoupRange range;
    BigInt record;
  };

  Dealer(const SoupSearch& search, SoupCensus& census) : search_{search}, census_{census} {
    std::ranges::copy(census.missing(search.range), std::back_inserter(gaps_));
  }

  std::optional<Task> deal(std::uint64_t most) {
    const std::lock_guard lock{mutex_};
    if (gaps_.empty()) return std::nullopt;
    SoupRange& gap = gaps_.front();
    const SoupRange range{gap.first, std::min(most, gap.count)};
    gap = {range.end(), gap.count - range.count};
    if (gap.count == 0) gaps_.pop_front();
    // Only counted soups set the record, so a census that is cut short has its own longest.
    return Task{dealt_++, range, std::max(search_.record, census_.record())};
  }

  void collect(std::uint64_t turn, SoupCensus batch) {
    const std::lock_guard lock{mutex_};
    early_.emplace(turn, std::move(batch));
    const std::uint64_t before = collected_;
    for (; auto next = early_.extract(collected_); ++collected_) {
      census_.add(next.mapped(), search_.samples);
    }
    if (collected_ > before && search_.progress) search_.progress(census_);
  }

  void stop() {
    const std::lock_guard lock{mutex_};
    gaps_.clear();
  }

 private:
  const SoupSearch& search_;
  std::mutex mutex_;  // Guards all below.
  SoupCensus& census_;
  std::deque<SoupRange> gaps_;
  std::uint64_t dealt_ = 0;
  std::uint64_t collected_ = 0;
  std::map<std::uint64_t, SoupCensus> early_;
};

void work_for(Dealer& dealer, const SoupSearch& search, const Budget& budget) {
  std::optional<SoupWorker> worker;
  std::uint64_t size = 1;
  while (std::optional<Dealer::Task> task = dealer.deal(size)) {
    if (!worker) worker.emplace(search, budget);
    const double start = budget.elapsed_seconds();
    SoupCensus batch = worker->take_census(task->range, std::move(task->record));
    const bool was_quick = budget.elapsed_seconds() - start < kSecondsPerBatch;
    size = std::clamp<std::uint64_t>(was_quick ? size * 2 : size / 2, 1, kLargestBatch);
    dealer.collect(task->turn, std::move(batch));
  }
}

// A results file of version 1 doesn't say how its soups grow.
void sort_out_growth(const SoupSearch& search, SoupCensus& census, const Budget& budget) {
  const auto unsorted = census.growth.find({});
  if (unsorted == census.growth.end()) return;
  SoupWorker worker{search, budget};
  SoupCensus sorted;
  for (const std::uint64_t soup : unsorted->second) {
    const auto found = worker.take_census({soup, 1}, search.max_generations * 2).growth;
    sorted.growth[found.empty() ? GrowthKind{"linear-growth"} : found.begin()->first].push_back(
        soup);
  }
  census.growth.erase(unsorted);
  census.add(sorted, search.samples);
}

}  // namespace

void search_soups(const SoupSearch& search, SoupCensus& census, const Budget& budget) {
  if (search.on_explosive_rule && !census.missing(search.range).empty() &&
      SoupWorker{search, budget}.seems_explosive(search.range.first)) {
    search.on_explosive_rule();
  }
  sort_out_growth(search, census, budget);
  Dealer dealer{search, census};
  Workers{search.threads}.on_each([&] {
    try {
      work_for(dealer, search, budget);
    } catch (...) {
      dealer.stop();
      throw;
    }
  });
}

}  // namespace lifefate

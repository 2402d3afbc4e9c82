#include "engine/api/soup_search.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "engine/platform/workers.hpp"
#include "engine/prove/lifespan.hpp"
#include "engine/prove/prover.hpp"

namespace lifefate {
namespace {

constexpr std::uint64_t kSoupsPerBatch = 128;
// Under an explosive rule, no budget of generations would end in time.
constexpr std::size_t kMostLeaves = 4096;

void offer_longest(std::optional<SoupCensus::Life>& longest, const SoupCensus::Life& life) {
  if (!longest || life.lifespan > longest->lifespan ||
      (life.lifespan == longest->lifespan && life.soup < longest->soup)) {
    longest = life;
  }
}

// One thread's engines, and the batch that it is working on.
class SoupWorker {
 public:
  SoupWorker(const SoupSearch& search, const Budget& budget)
      : search_{search},
        budget_{budget},
        universe_{{.engine = search.engine}},
        catalogue_{search.rule} {}

  // Lives shorter than `record` don't matter, which spares nearly every soup the search for its
  // exact lifespan.
  SoupCensus run_batch(std::uint64_t first, std::uint64_t count, BigInt record) {
    batch_ = {};
    batch_.soups = count;
    contenders_.clear();
    for (std::uint64_t number = first; number - first < count; ++number) {
      try {
        count_soup(number, record);
      } catch (const BudgetError& error) {
        if (error.resource() != Resource::kGenerations) throw;
        batch_.unknown.push_back(number);
      }
      universe_.forget_if_large();
    }

    std::ranges::sort(contenders_, std::greater{}, &Contender::settled_by);
    for (const auto& [number, settled_by, checker] : contenders_) {
      if (settled_by < record) break;
      find_lifespan(*checker);
      const BigInt& lifespan = checker->verified()->fate().lifespan.value();
      offer_longest(batch_.longest, {number, lifespan});
      record = std::max(record, lifespan);
    }
    return std::move(batch_);
  }

 private:
  struct Contender {
    std::uint64_t number;
    BigInt settled_by;
    std::unique_ptr<Checker> checker;
  };

  void count_soup(std::uint64_t number, const BigInt& record) {
    auto checker = std::make_unique<Checker>(universe_, catalogue_,
                                             Pattern{search_.soup(number), search_.rule}, budget_);
    Prover{*checker, {search_.max_generations, kMostLeaves}}.prove();
    const Verified& verified = checker->verified().value();
    if (std::holds_alternative<GrowthProof>(verified.proof())) {
      return batch_.growing.push_back(number);
    }
    Details census = Details::none();
    census.census = census.is_thorough = true;
    checker->measure(census);
    const Fate& fate = verified.fate();
    if (!fate.census && fate.kind != FateClass::kExtinct) return batch_.unknown.push_back(number);
    for (const auto& [apgcode, count] : fate.census.value_or(Census{})) {
      batch_.finds.try_emplace(apgcode, SoupCensus::Find{0, number}).first->second.count +=
          static_cast<std::uint64_t>(count.to_int64());
    }
    BigInt settled_by = generation_of(verified.proof());
    if (settled_by >= record)
      contenders_.push_back({number, std::move(settled_by), std::move(checker)});
  }

  const SoupSearch& search_;
  const Budget& budget_;
  Universe universe_;
  Catalogue catalogue_;
  SoupCensus batch_;
  std::vector<Contender> contenders_;
};

}  // namespace

void SoupCensus::append(const SoupCensus& later) {
  soups += later.soups;
  for (const auto& [apgcode, find] : later.finds) {
    finds.try_emplace(apgcode, Find{0, find.first_soup}).first->second.count += find.count;
  }
  if (later.longest) offer_longest(longest, *later.longest);
  growing.insert(growing.end(), later.growing.begin(), later.growing.end());
  unknown.insert(unknown.end(), later.unknown.begin(), later.unknown.end());
}

void search_soups(const SoupSearch& search, SoupCensus& census, const Budget& budget) {
  std::mutex mutex;  // Guards all below, and `census`.
  std::uint64_t handed_out = 0;
  std::map<std::uint64_t, SoupCensus> early_batches;
  bool has_failed = false;

  Workers workers{search.threads};
  const auto batch_size =
      std::clamp<std::uint64_t>(search.count / workers.count() / 4, 1, kSoupsPerBatch);
  workers.on_each([&] {
    SoupWorker worker{search, budget};
    std::unique_lock lock{mutex};
    while (handed_out < search.count && !has_failed) {
      const std::uint64_t count = std::min(batch_size, search.count - handed_out);
      const std::uint64_t offset = std::exchange(handed_out, handed_out + count);
      // Only earlier soups set the record, so a census that is cut short has its own longest.
      const BigInt record = std::max(search.record, census.longest ? census.longest->lifespan : 0);
      lock.unlock();
      SoupCensus batch;
      try {
        batch = worker.run_batch(search.first + offset, count, record);
      } catch (...) {
        lock.lock();
        has_failed = true;
        throw;
      }
      lock.lock();
      early_batches.emplace(offset, std::move(batch));
      while (auto next = early_batches.extract(census.soups)) census.append(next.mapped());
      if (search.progress) search.progress(census.soups);
    }
  });
}

}  // namespace lifefate

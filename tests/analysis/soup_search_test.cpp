#include "engine/search/soup_search.hpp"

#include "engine/platform/errors.hpp"
#include "engine/prove/settle.hpp"
#include "formats/soup.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

SoupSearch search_of(const char* rule, const char* symmetry, SoupRange range) {
  return {.rule = Rule::parse(rule),
          .range = range,
          .soup = [kind = SoupSymmetry::named(symmetry)](
                      std::uint64_t number) { return kind.soup("test" + std::to_string(number)); },
          .threads = 1};
}

SoupCensus census_from(const SoupSearch& search) {
  SoupCensus census;
  search_soups(search, census);
  return census;
}

// With a sample for every soup, equal censuses have the same objects in each soup.
void compare_with_the_general_prover(SoupSearch search, const std::vector<SimdTarget>& targets) {
  search.samples = search.range.count;
  search.uses_fast_path = false;
  const SoupCensus expected = census_from(search);
  CHECK(expected.soups() == search.range.count);
  search.uses_fast_path = true;
  for (const SimdTarget target : targets) {
    CAPTURE(name_of(target), search.range.first);
    search.simd = target;
    CHECK(census_from(search) == expected);
  }
}

// Agreement would say nothing of a fast path that always declined.
std::uint64_t count_ordinary(const SoupSearch& search, SimdTarget target) {
  Catalogue catalogue{search.rule};
  SmallRun run{catalogue, target};
  std::uint64_t count = 0;
  for (std::uint64_t number = search.range.first; number < search.range.end(); ++number) {
    if (settle(run, std::get<Bitmaps>(search.soup(number)), search.max_generations, {}) != nullptr)
      ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("A search adds up what classifying each soup gives", "[threads]") {
  SoupSearch search = search_of("B3/S23", "C1", {5, 100});
  search.samples = 3;
  SoupCensus expected{.finished = {search.range}};
  for (std::uint64_t number = search.range.first; number < search.range.end(); ++number) {
    const Fate fate = fate_of(cells_named("soup:test" + std::to_string(number)));
    for (const auto& [apgcode, count] : fate.census.value_or(Census{})) {
      SoupCensus::Find& find = expected.finds[apgcode];
      find.count += static_cast<std::uint64_t>(count.to_int64());
      if (find.samples.size() < search.samples) find.samples.push_back(number);
    }
    expected.offer({number, fate.lifespan.value()});
  }
  search.threads = GENERATE(1U, 4U);
  CHECK(census_from(search) == expected);
}

TEST_CASE("The fast path agrees with the general prover", "[property]") {
  const auto [rule, symmetry, soups] =
      GENERATE(table<const char*, const char*, unsigned>({{"B3/S23", "C1", 120},
                                                          {"B3/S23", "D8_1", 80},
                                                          {"B3/S23", "D4_+2", 40},
                                                          {"B3/S23", "C2_4", 30},
                                                          {"B3/S23", "1x256", 20},
                                                          {"B36/S23", "C1", 30},
                                                          {"B3678/S34678", "C4_1", 30},
                                                          {"B36/S125", "D2_x", 30},
                                                          {"B3-k/S2-i34q", "C1", 4}}));
  CAPTURE(rule, symmetry);
  for (const SimdTarget target : supported_targets()) {
    CHECK(count_ordinary(search_of(rule, symmetry, {0, soups}), target) * 2 > soups);
  }
  for (std::uint64_t first = 0; first < soups; first += 10) {
    compare_with_the_general_prover(
        search_of(rule, symmetry, {first, std::min<std::uint64_t>(soups - first, 10)}),
        supported_targets());
  }
}

// It takes minutes: build/analysis_tests '[million]'
TEST_CASE("The fast path agrees on a million soups", "[.million]") {
  constexpr std::uint64_t kRange = 1000;
  for (std::uint64_t first = 0; first < 1000 * kRange; first += kRange) {
    SoupSearch search = search_of("B3/S23", "C1", {first, kRange});
    search.threads = 0;
    compare_with_the_general_prover(search, {SimdTarget::kBest});
  }
}

TEST_CASE("Soups that grow or have no proof are listed, and add nothing") {
  const std::array<const char*, 3> inputs{"gosper-gun", "block", "3o$o$3o$2bo$obo$b3o!"};
  const auto soup = [&](std::uint64_t number) { return cells_named(inputs.at(number)); };
  SoupCensus census = census_from({.rule = {}, .range = {0, 2}, .soup = soup});
  CHECK(census.growth == decltype(census.growth){{{"gun", "30", "1/6"}, {0}}});
  CHECK(census.finds.size() == 1);

  census = census_from({.rule = Rule::parse("B2/S"), .range = {2, 1}, .soup = soup});
  CHECK(census.unknown == SoupCensus::Soups{2});
  CHECK(census.finds.empty());
}

TEST_CASE("A search that is stopped keeps soups from the first on, and goes on", "[threads]") {
  bool stops = true;
  const auto soup = [&](std::uint64_t number) {
    if (number == 300 && stops) throw Interrupted{};
    return cells_named("block");
  };
  const SoupSearch search{.rule = {}, .range = {0, 1000}, .soup = soup, .threads = 4};
  SoupCensus census;
  CHECK_THROWS_AS(search_soups(search, census), Interrupted);
  REQUIRE(census.finished == std::vector<SoupRange>{{0, census.soups()}});
  CHECK(census.soups() <= 300);
  CHECK(census.finds["xs4_33"].count == census.soups());

  stops = false;
  search_soups(search, census);
  CHECK(census == census_from(search));
}

}  // namespace lifefate

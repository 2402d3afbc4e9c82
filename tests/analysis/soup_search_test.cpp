#include "engine/api/soup_search.hpp"

#include "engine/platform/errors.hpp"
#include "formats/soup.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

Cells numbered_soup(std::uint64_t number) { return soup_cells("test" + std::to_string(number)); }

}  // namespace

TEST_CASE("A search adds up what classifying each soup gives", "[threads]") {
  constexpr std::uint64_t kFirst = 5;
  constexpr std::uint64_t kCount = 150;
  Census expected;
  std::map<std::string, std::uint64_t> first_soups;
  SoupCensus::Life longest;
  for (std::uint64_t number = kFirst; number < kFirst + kCount; ++number) {
    const Fate fate = fate_of(numbered_soup(number));
    for (const auto& [apgcode, count] : fate.census.value_or(Census{})) {
      expected[apgcode] += count;
      first_soups.emplace(apgcode, number);
    }
    if (fate.lifespan > longest.lifespan) longest = {number, fate.lifespan.value()};
  }

  for (const unsigned threads : {1U, 4U}) {
    SoupCensus census;
    search_soups(
        {.rule = {}, .first = kFirst, .count = kCount, .soup = numbered_soup, .threads = threads},
        census);
    CHECK(census.soups == kCount);
    CHECK(census.finds.size() == expected.size());
    for (const auto& [apgcode, find] : census.finds) {
      CHECK(expected[apgcode] == find.count);
      CHECK(first_soups[apgcode] == find.first_soup);
    }
    CHECK(census.longest.value().soup == longest.soup);
    CHECK(census.longest.value().lifespan == longest.lifespan);
  }
}

TEST_CASE("Soups that grow or have no proof are listed, and add nothing") {
  const std::array<const char*, 3> inputs{"gosper-gun", "block", "3o$o$3o$2bo$obo$b3o!"};
  const auto soup = [&](std::uint64_t number) { return cells_named(inputs.at(number)); };
  SoupCensus census;
  search_soups({.rule = {}, .count = 2, .soup = soup}, census);
  CHECK(census.growing == std::vector<std::uint64_t>{0});
  CHECK(census.finds.size() == 1);

  census = {};
  search_soups({.rule = Rule::parse("B2/S"), .first = 2, .count = 1, .soup = soup}, census);
  CHECK(census.unknown == std::vector<std::uint64_t>{2});
  CHECK(census.finds.empty());
}

TEST_CASE("A search that is stopped keeps the soups before the stop", "[threads]") {
  const auto soup = [](std::uint64_t number) {
    if (number == 300) throw Interrupted{};
    return cells_named("block");
  };
  SoupCensus census;
  CHECK_THROWS_AS(search_soups({.rule = {}, .count = 10'000, .soup = soup, .threads = 4}, census),
                  Interrupted);
  CHECK(census.soups == 256);
  CHECK(census.finds["xs4_33"].count == 256);
}

}  // namespace lifefate

#include "engine/plain/plain_engine.hpp"
#include "engine/search/soup_search.hpp"
#include "engine/study/rewind.hpp"
#include "engine/verify/refuted.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

// The fate names every cell of the future, and the lifespan is where that begins.
void check_settled_fate(const Pattern& pattern, const Fate& fate) {
  const std::int64_t lifespan = fate.lifespan.value().to_int64();
  const std::int64_t from = pattern.generation.to_int64();
  const CellSet settled = naive_advance(to_set(pattern.cells), pattern.rule, lifespan, from);
  if (fate.kind == FateClass::kExtinct) {
    CHECK(settled.empty());
    return;
  }
  const std::int64_t period = fate.period.value().to_int64();
  CHECK(period % pattern.rule.time_unit() == 0);
  if (fate.kind == FateClass::kAsh || period > 100) return;
  const Point shift = fate.displacement.value_or(Point{});
  CellSet phase = settled;
  for (std::int64_t time = 1; time <= period; ++time) {
    phase = naive_advance(phase, pattern.rule, 1, from + lifespan + time - 1);
    if (time % pattern.rule.time_unit() != 0) continue;
    CHECK((phase == to_set(to_cells(settled).shifted(shift))) == (time == period));
  }
}

}  // namespace

TEST_CASE("Fates under every family of rules agree with the naive stepper", "[differential]") {
  const Rule rule = Rule::parse(
      GENERATE("B2/S34H", "B2/S013V", "B026/S1", "B017/S01", "B013568/S01", "B0123478/S34678",
               "MAPFAMgVwhXAP4AP4B+gH4A6A", "B026/S1:T8+3,7", "B2/S34H:K8*,7", "B3/S23:S7"));
  Solver solver;
  int proved = 0;
  for (unsigned seed = 0; seed < 16; ++seed) {
    CAPTURE(rule.to_string(), seed);
    const Pattern soup{soup_in({-2, -2, 4, 4}, seed), rule, seed % 2};
    const Verdict verdict = solver.classify(soup, {.max_generations = 600, .max_population = 200});
    if (!verdict.verified || verdict.fate().settled_by) continue;
    ++proved;
    const Fate& fate = verdict.fate();
    check_settled_fate(soup, fate);
    PlainEngine plain;
    Catalogue catalogue{rule};
    const Budget budget;
    Checker checker{plain, catalogue, soup, budget};
    checker.check_proof(verdict.verified->proof());
    checker.check_lifespan(fate.lifespan.value());
    checker.measure({});
    CHECK(checker.verified()->fate().census == fate.census);
    if (!fate.apgcode || !rule.grid().is_plane()) continue;
    // The code spells the same object, which a code made with a symmetry that the rule lacks
    // wouldn't.
    const Fate spelt = fate_of(load_input(*fate.apgcode, {.rule = rule}));
    CHECK(spelt.lifespan == 0);
    CHECK(spelt.apgcode == fate.apgcode);
  }
  CHECK(proved >= 3);
}

TEST_CASE("Under an alternating background, cells that stand still have period 2") {
  const Pattern frozen{cells_named("block"), Rule::parse("B012345678/S")};
  CHECK(fate_of(frozen).period == 2);
  CHECK_THROWS_AS(Solver{}.verify({frozen, CycleProof{0, 1}, {}}), Refuted);
  CHECK_THROWS_AS(Solver{}.verify({frozen, AshProof{1, {{frozen.cells, 2}}}, {}}), Refuted);
}

TEST_CASE("Growth is proved under a live or alternating background, and with no symmetry") {
  const auto [input, rule] = GENERATE(table<const char*, const char*>(
      {{"gosper-gun", "AntiLife"}, {"o!", "W2"}, {"o!", "W254"}, {"3o$obo$2bo!", "B08/S024"}}));
  check_growth_against_a_jump(Solver{}.classify(load_input(input, {.rule = Rule::parse(rule)})));
}

TEST_CASE("A ship under an alternating background is rewound from either parity") {
  Solver solver;
  const Pattern ship =
      solver.advance({cells_named("obo$2o!"), Rule::parse("B026/S1")}, GENERATE(40, 41));
  for (const int back : {1, 2, 1001}) {
    CHECK(same_cells(solver.advance(rewind(solver, ship, back), back).cells, ship.cells));
  }
}

TEST_CASE("The fast path for soups agrees with the prover under every family") {
  SoupSearch search{.rule = Rule::parse(GENERATE("B2/S34H", "B017/S01", "B0123478/S34678")),
                    .range = {0, 12},
                    .soup =
                        [](std::uint64_t number) {
                          return Soup{soup_in({0, 0, 6, 6}, static_cast<unsigned>(number))};
                        },
                    .threads = 1};
  SoupCensus fast;
  search_soups(search, fast);
  search.uses_fast_path = false;
  SoupCensus general;
  search_soups(search, general);
  CHECK_FALSE(fast.finds.empty());
  CHECK(fast == general);
}

}  // namespace lifefate

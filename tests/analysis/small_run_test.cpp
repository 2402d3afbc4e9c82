#include "engine/soups/small_run.hpp"

#include <random>

#include "engine/prove/settle.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

// The parts that the fast path ends with must be the pattern, then and much later.
bool settles_truly(SmallRun& run, const Cells& cells) {
  const Bitmaps bitmaps = bitmaps_of(cells, SmallRun::kLongestSide).value();
  const auto* const parts = settle(run, bitmaps, 1 << 20, {}, [&] { run.remember(); });
  if (parts == nullptr) return false;
  constexpr int kLater = 60 * 1024;
  Bitmaps now;
  Bitmaps later;
  for (const SmallRun::Part& part : *parts) {
    now.push_back(run.cells_at(part, run.generation()));
    later.push_back(run.cells_at(part, run.generation() + kLater));
  }
  Universe universe;
  const Cells reached =
      universe.advance(cells.shifted(-cells.box().corner()), {}, run.generation());
  CHECK(same_cells(cells_of(now), reached));
  CHECK(same_cells(cells_of(later), universe.advance(reached, {}, kLater)));

  const std::optional<int> lifespan = run.lifespan();
  if (lifespan) CHECK(*lifespan == fate_of(cells).lifespan.value());
  return lifespan.has_value();
}

}  // namespace

TEST_CASE("Ships that are set aside still meet what they would have met", "[property]") {
  const std::array<Cells, 4> kinds{cells_named("glider"), cells_named("lwss"),
                                   cells_named("blinker"), cells_named("r-pentomino")};
  Catalogue catalogue{Rule{}};
  SmallRun run{catalogue, SimdTarget::kBest};
  std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat.
  int settled = 0;
  for (int trial = 0; trial < 200; ++trial) {
    CAPTURE(trial);
    const unsigned side = trial % 2 == 0 ? 40 : 200;
    Cells cells;
    for (std::size_t i = 0; i < 6; ++i) {
      const Cells turned = transform(kinds[i < 5 ? random() % 3 : 3], kSymmetries[random() % 8]);
      cells = unite(cells, turned.shifted({random() % side, random() % side}));
    }
    if (settles_truly(run, cells)) ++settled;
  }
  CHECK(settled > 150);
}

TEST_CASE("A soup's brief verdict is that of the general checker", "[property]") {
  const Rule rule =
      Rule::parse(GENERATE("B3/S23", "B3/S2-i34q", "B2-a/S12", "B368/S245", "B2/S34H"));
  Solver solver;
  int brief_ones = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(rule.to_string(), seed);
    const Pattern soup{soup_in({0, 0, 4 + seed % 13, 4 + seed % 13}, seed, 0.5), rule};
    const Fate brief = solver.classify(soup, {.needs_proof = false}).fate();
    const Fate full = solver.classify(soup).fate();
    CHECK(std::tie(brief.kind, brief.lifespan, brief.period, brief.displacement, brief.apgcode,
                   brief.census) == std::tie(full.kind, full.lifespan, full.period,
                                             full.displacement, full.apgcode, full.census));
    if (!full.population) continue;
    CHECK(std::tie(brief.population.value().min, brief.population->max) ==
          std::tie(full.population->min, full.population->max));
    brief_ones += brief.objects ? 0 : 1;
  }
  CHECK(brief_ones > 10);
}

TEST_CASE("The fast path soon leaves a gun of long period to the general prover") {
  Catalogue catalogue{Rule{}};
  SmallRun run{catalogue, SimdTarget::kBest};
  // Together they have a period of 210.
  const Cells tumbler = cells_named("bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!");
  const Cells cells = unite(cells_named("gosper-gun"), tumbler.shifted({0, -60}));
  CHECK(settle(run, bitmaps_of(cells, SmallRun::kLongestSide).value(), 1 << 30, {}) == nullptr);
  CHECK(run.generation() < 10'000);
}

TEST_CASE("A small run gives up what grows, and serves again") {
  Catalogue catalogue{Rule{}};
  SmallRun run{catalogue, SimdTarget::kBest};
  const Symmetry symmetry = GENERATE(from_range(kSymmetries));
  CHECK_FALSE(
      settles_truly(run, transform(cells_named("6bo$4bob2o$4bobo$4bo$2bo$obo!"), symmetry)));
  CHECK(settles_truly(run, transform(cells_named("acorn"), symmetry)));
}

}  // namespace lifefate

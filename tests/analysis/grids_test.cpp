#include <random>

#include "engine/study/rewind.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {

TEST_CASE("Every engine gives one verdict on a finite grid", "[property]") {
  const unsigned seed = GENERATE(range(0U, 150U));
  std::mt19937 random{seed};
  const std::array rules{"B3/S23", "B1/S", "B2/S", "B36/S125", "B2/S34H", "B026/S1"};
  const std::array grids{":P2,1",  ":P5,4",    ":P3,6", ":T5,4", ":T6+1,4",
                         ":K4*,5", ":K5,4*+1", ":C5,4", ":S4"};
  const Rule rule =
      Rule::parse(std::string{rules[random() % rules.size()]} + grids[seed % grids.size()]);
  const Pattern soup{soup_in(rule.grid().area(), seed, 0.3), rule, seed % 2};
  CAPTURE(rule.to_string(), seed);
  const Fate dense = Solver{{.engine = Engine::kTiles}}.classify(soup).fate();
  const Fate sparse = Solver{{.engine = Engine::kHashLife}}.classify(soup).fate();
  REQUIRE(dense.kind != FateClass::kUnknown);
  CHECK(std::tie(dense.kind, dense.period, dense.lifespan, dense.apgcode, dense.census) ==
        std::tie(sparse.kind, sparse.period, sparse.lifespan, sparse.apgcode, sparse.census));
}

TEST_CASE("A ship on a large twisted grid is an oscillator") {
  const auto [grid, period] =
      GENERATE(table<const char*, int>({{"K1000*,1000", 2000}, {"C1000,1000", 4000}}));
  const Fate fate = fate_of(cells_named("lwss"), Rule{}.on(Grid::parse(grid)));
  CHECK(fate.kind == FateClass::kOscillator);
  CHECK(fate.period == BigInt{period});
}

TEST_CASE("Statistics at the seam of a huge grid are those of the plane") {
  const std::string side = "1" + std::string(30, '0');
  const Grid grid =
      Grid::parse(GENERATE_COPY("T" + side + ",10", "T" + side + ",0", "K" + side + "*,10"));
  const Cells blinker = to_cells(picture("O/O/O")).shifted({grid.corner().x, 0});
  const Verdict verdict =
      Solver{}.classify({blinker, Rule{}.on(grid)}, {.details = {.statistics = true}});
  CHECK(verdict.fate().period == BigInt{2});
  CHECK(verdict.fate().statistics.value().heat == Fraction{4, 1});
  CHECK(verdict.fate().statistics.value().rotor.value().stator == 1);
}

TEST_CASE("Rewinding refuses a meeting on a tube, with little work") {
  const Cells glider = cells_named("glider");
  const Cells parting = unite(glider, transform(glider, {false, true, true}).shifted({-4, -4}));
  Solver solver;
  CHECK_THROWS_WITH(rewind(solver, {parting, Rule::parse("B3/S23:T24,0")}, 40),
                    mentions("would meet"));
  CHECK(solver.universe().stats().work < 2'000'000);
}

}  // namespace lifefate

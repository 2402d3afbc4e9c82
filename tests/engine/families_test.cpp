#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"
#include "engine/plain/plain_engine.hpp"
#include "engine/universe/universe.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {
namespace {

// Each kind of kernel, with each background.
std::vector<std::string> rules_of_every_family() {
  std::vector<std::string> rules{
      "B2/S34H", "B0135/S0456H",    "B024/S135H",         "B13/S012V",     "B01/S1V",
      "B026/S1", "B0123478/S34678", "B0123478/S01234678", "B0124-k/S1c25", "W110"};
  for (unsigned seed = 0; seed < 9; ++seed) {
    constexpr std::array kAll{Neighbourhood::kMoore, Neighbourhood::kHexagonal,
                              Neighbourhood::kVonNeumann};
    rules.push_back(random_map(kAll[seed % 3], seed));
  }
  return rules;
}

}  // namespace

TEST_CASE("Every family of rules runs as the naive stepper does, on every target",
          "[differential]") {
  const Rule rule = Rule::parse(GENERATE(from_range(rules_of_every_family())));
  const int from = GENERATE(0, 3);
  const Pattern soup{soup_in({-31, -9, 37, 21}, 1), rule, from};
  CellSet expected = to_set(soup.cells);
  int reached = 0;
  for (const int generations : {1, 2, 35}) {
    expected = naive_advance(expected, rule, generations - reached, from + reached);
    reached = generations;
    CHECK(to_set(PlainEngine{}.advance(timed_cells(soup), rule, generations, {})) == expected);
    for (const SimdTarget target : supported_targets()) {
      for (const Engine engine : {Engine::kHashLife, Engine::kTiles}) {
        CAPTURE(rule.to_string(), from, generations, name_of(target), engine);
        Universe universe{{.engine = engine, .simd = target, .force_collection = true}};
        CHECK(to_set(universe.advance(soup, generations).cells) == expected);
      }
    }
  }
}

TEST_CASE("Every family of rules runs on every grid as the naive stepper does", "[differential]") {
  const std::vector<std::string> rules = rules_of_every_family();
  const std::array grids{":T17+5,9", ":T9,17-4",   ":T3-1,131", ":K12*,7", ":K12*+1,7",
                         ":K7,12*",  ":K9,130*+1", ":K1*,2",    ":C13,8",  ":C2,129",
                         ":C1,1",    ":S11",       ":S2",       ":S1",     ":T33,5",
                         ":P33,5",   ":P4,9",      ":T0,5",     ":P7,0"};
  const std::size_t number = GENERATE_COPY(range(std::size_t{0}, 4 * grids.size()));
  const std::size_t round = number / grids.size();
  const Rule rule =
      Rule::parse((round == 0 ? "B3/S23" : rules[(number + 5 * round) % rules.size()]) +
                  grids[number % grids.size()]);
  const Pattern soup{soup_in(rule.grid().area({0, 0, 9, 9}), 1), rule, number % 2};
  const CellSet expected = naive_advance(to_set(soup.cells), rule, 13, soup.generation.to_int64());
  CAPTURE(rule.to_string(), number);
  CHECK(to_set(PlainEngine{}.advance(timed_cells(soup), rule, 13, {})) == expected);
  for (const SimdTarget target : supported_targets()) {
    CAPTURE(name_of(target));
    CHECK(to_set(Universe{{.engine = Engine::kTiles, .simd = target}}.advance(soup, 13).cells) ==
          expected);
  }
  CHECK(to_set(Universe{{.engine = Engine::kHashLife, .force_collection = true}}
                   .advance(soup, 13)
                   .cells) == expected);
}

TEST_CASE("A long jump lands where the plain engine does", "[differential]") {
  const Rule rule =
      Rule::parse(GENERATE("B3/S23", "B368/S245", "B3/S2-i34q", "B2/S34H", "B0124-k/S1c25"));
  const unsigned seed = GENERATE(range(0U, 3U));
  const BigInt generations = rule.alternates() ? BigInt{301} : pow(10, 12 + seed) + seed;
  const Cells soup = soup_in({-3, -3, 9, 9}, seed, 0.5).with_parity(rule.alternates() && seed == 1);
  const Cells expected = PlainEngine{}.advance(soup, rule, generations, {});
  for (const SimdTarget target : supported_targets()) {
    CAPTURE(rule.to_string(), seed, name_of(target));
    Universe universe{{.simd = target, .force_collection = true}};
    CHECK(same_cells(universe.advance(soup, rule, generations), expected));
  }
}

TEST_CASE("A shift round a torus is found just if there is one", "[property]") {
  const Grid grid = Grid::parse(GENERATE("T12,10", "T12+5,10", "T12,10-3", "T12,0", "T0,10"));
  const unsigned seed = GENERATE(range(0U, 12U));
  // Stripes match each other under many shifts, and a few flaws under one.
  const Box area = grid.area({0, 0, 12, 10});
  const Cells stripes =
      fill_with_copies(to_cells(picture(seed % 2 == 0 ? "O" : "O/.O")), {2, 2}, area, {});
  const Cells from = toggled(stripes, soup_in(area, seed, 0.02));
  const Cells to = shift_on_torus(from, {seed * 5, seed * 3}, grid, {});
  const Cells other =
      seed % 3 == 0 ? to : shift_on_torus(transform(from, {.flip_x = true}), {}, grid, {});
  bool exists = false;
  for (int i = 0; i < 12 * 10 && !exists; ++i) {
    const Point start = other.box().corner() - from.box().corner();
    exists = same_cells(shift_on_torus(from, start + Point{i % 12, i / 12}, grid, {}), other);
  }
  CAPTURE(grid.suffix(), seed);
  CHECK(
      same_cells(shift_on_torus(from, find_torus_shift(from, to, grid, {}).value(), grid, {}), to));
  CHECK(find_torus_shift(from, other, grid, {}).has_value() == exists);
}

TEST_CASE("A glider goes round a shifted torus of any size") {
  const Rule rule = Rule::parse(GENERATE("B3/S23:T1000003+7,999983", "B3/S23:T999983,1000003-11"));
  const Cells glider = to_cells(picture(".O./..O/OOO"));
  const BigInt distance = pow(10, 30) + 1;
  CHECK(same_cells(Universe{}.advance(glider, rule, distance * 4),
                   shift_on_torus(glider, {distance, distance}, rule.grid(), {})));
}

TEST_CASE("A glider on a huge Klein bottle returns after twice the way round") {
  const Cells glider = to_cells(picture(".O./..O/OOO"));
  const Rule rule = Rule::parse("B3/S23:K1000000*,1000000");
  CHECK_FALSE(same_cells(Universe{}.advance(glider, rule, 4'000'000), glider));
  CHECK(same_cells(Universe{}.advance(glider, rule, pow(10, 30) + 4), glider.shifted({1, 1})));
}

}  // namespace lifefate

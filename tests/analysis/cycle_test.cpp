#include <map>

#include "engine/periods/fingerprint.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {

TEST_CASE("The built-in patterns have their known fates") {
  const auto [name, kind, period, lifespan] = GENERATE(
      table<const char*, FateClass, int, int>({{"block", FateClass::kStill, 1, 0},
                                               {"eater", FateClass::kStill, 1, 0},
                                               {"beacon", FateClass::kOscillator, 2, 0},
                                               {"pulsar", FateClass::kOscillator, 3, 0},
                                               {"windmill", FateClass::kOscillator, 4, 0},
                                               {"pentadecathlon", FateClass::kOscillator, 15, 0},
                                               {"u", FateClass::kOscillator, 2, 173},
                                               {"glider", FateClass::kSpaceship, 4, 0},
                                               {"lwss", FateClass::kSpaceship, 4, 0},
                                               {"mwss", FateClass::kSpaceship, 4, 0},
                                               {"hwss", FateClass::kSpaceship, 4, 0},
                                               {"diehard", FateClass::kExtinct, 0, 130},
                                               {"applet-gun", FateClass::kStill, 1, 420}}));
  CAPTURE(name);
  const Fate fate = fate_of(load_input(name));
  CHECK(fate.kind == kind);
  CHECK(fate.period.value_or(0) == period);
  CHECK(fate.lifespan == BigInt{lifespan});
}

TEST_CASE("The applet's gun runs as on the plane until its first glider comes round") {
  Universe universe;
  const Pattern gun = load_input("applet-gun");
  const auto wrap = [](std::int64_t coordinate) { return (coordinate + 420) % 40 - 20; };
  const auto matches_plane = [&](int generation) {
    CellSet folded;
    for (const auto& [x, y] : naive_advance(to_set(gun.cells), {}, generation)) {
      folded.emplace(wrap(x), wrap(y));
    }
    return to_set(universe.advance(gun, generation).cells) == folded;
  };
  int generation = 0;
  while (generation < 200 && matches_plane(generation)) ++generation;
  CHECK(generation > 140);
  CHECK(generation < 160);
  CHECK_FALSE(matches_plane(210));
}

TEST_CASE("On a finite grid the period and lifespan are those of a plain walk", "[differential]") {
  const Engine engine = GENERATE(Engine::kTiles, Engine::kHashLife);
  const Rule rule = Rule::parse(GENERATE("B3/S23:T8,8", "B3/S23:T11,6", "B36/S23:P14,9"));
  const unsigned seed = GENERATE(range(0U, 12U));
  CAPTURE(rule.to_string(), seed);
  const Cells soup = soup_in(rule.grid().area(), seed);
  std::map<CellSet, int> seen;
  CellSet cells = to_set(soup);
  int generation = 0;
  for (; seen.emplace(cells, generation).second; ++generation)
    cells = naive_advance(cells, rule, 1);

  const Fate fate = Solver{{.engine = engine}}.classify({soup, rule}).fate();
  CHECK(fate.lifespan == BigInt{seen[cells]});
  CHECK(fate.period.value_or(1) == generation - seen[cells]);
}

TEST_CASE("On a torus the period is that of the whole grid") {
  const auto [input, rule, period] = GENERATE(table<const char*, const char*, int>(
      {{"glider", "B3/S23:T40,40", 160},
       {"glider", "B3/S23:T1000,1001", 4'004'000},
       // Each of the two gliders takes the other's place half way round.
       {"bo$2bo$3o2998$3001bo$3002bo$3000b3o!", "B3/S23:T6000,6000", 12'000}}));
  CHECK(fate_of(load_input(input, {Rule::parse(rule)})).period == BigInt{period});
}

TEST_CASE("On a grid, objects are named only as what they are on the plane") {
  const auto on = [](const char* rule, const char* input) {
    return fate_of(load_input(input, {Rule::parse(rule)}));
  };
  const Fate cornered = on("B3/S23:T8,8", "o6bo7$o6bo!");
  CHECK(cornered.apgcode == "xs4_33");
  CHECK(cornered.census == Census{{"xs4_33", 1}});
  CHECK(on("B3/S23:T40,40", "glider").census == Census{{"xq4_153", 1}});
  CHECK_FALSE(on("B3/S23:T9,9", "9o3$9o3$9o!").census);

  const Fate shuttle =
      on("B3/S23:P128,128",
         "2bo4bo$2ob4ob2o$2bo4bo42$58bo$59bo$57b3o33$102bo4bo$100b2ob4ob2o$102bo4bo!");
  CHECK(shuttle.census == Census{{shuttle.apgcode.value(), 1}});
}

TEST_CASE("On a strip, a ship travels along it or comes round") {
  const auto on = [](const char* rule, const char* input) {
    return fate_of(load_input(input, {Rule::parse(rule)}));
  };
  for (const char* const rule : {"B3/S23:T0,20", "B3/S23:P0,20"}) {
    CHECK(on(rule, "lwss").displacement == Point{-2, 0});
  }
  const Fate glider = on("B3/S23:T0,20", "glider");
  CHECK(glider.period == BigInt{80});
  CHECK(glider.displacement == Point{20, 0});
  CHECK(on("B3/S23:T20,0", "lwss").period == BigInt{40});
  CHECK(on("B3/S23:P0,20", "glider").kind == FateClass::kStill);
}

TEST_CASE("Speeds are in lowest terms") {
  CHECK(speed_text({1, -1}, 4) == "c/4 diagonal");
  CHECK(speed_text({-2, 0}, 4) == "c/2 orthogonal");
  CHECK(speed_text({0, 2}, 5) == "2c/5 orthogonal");
  CHECK(speed_text({1, 2}, 6) == "(2,1)c/6 oblique");
  CHECK(speed_text({0, 1}, 1) == "c orthogonal");
}

TEST_CASE("A fingerprint ignores place and alignment, but not shape") {
  const Cells soup = soup_in({0, 0, 90, 50}, 1);
  CHECK(fingerprint(recentre(soup.shifted({pow(10, 25), -3}), {17, 5})) == fingerprint(soup));
  CHECK(fingerprint(transform(soup, {.flip_x = true})) != fingerprint(soup));
}

TEST_CASE("A budget that ends gives unknown, with its reason") {
  const Verdict verdict = Solver{}.classify(load_input("acorn"), {.max_generations = 1000});
  REQUIRE(verdict.fate().kind == FateClass::kUnknown);
  CHECK(verdict.unknown.value().exhausted == Resource::kGenerations);
  CHECK(verdict.unknown.value().generation == 1000);
}

}  // namespace lifefate

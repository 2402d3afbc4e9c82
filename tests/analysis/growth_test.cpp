#include "engine/prove/prover.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

// Charles Corderman's block-laying switch engine, from the ten cells that Paul Callahan found.
constexpr const char* kSwitchEngine = "6bo$4bob2o$4bobo$4bo$2bo$obo!";

GrowthCertificate growth_certificate(Timeline& timeline, const Cells& cells) {
  Catalogue catalogue{timeline.rule()};
  return std::get<GrowthCertificate>(Prover{timeline, catalogue, cells, std::nullopt}.prove());
}

// The certificate names every cell of a far generation, and the rate their mean number.
void check_growth_against_a_jump(const Cells& cells, const Fate& fate) {
  Universe universe;
  const Budget budget;
  Timeline timeline{universe, {}, budget, std::nullopt};
  const auto [skeleton, size, moment] = growth_certificate(timeline, cells);
  const BigInt periods = pow(10, 18) / skeleton.period;
  Cells near = moment.cells;
  Cells far = timeline.advance(cells, moment.generation + periods * skeleton.period);
  CHECK(same_cells(far, skeleton.at_size(size + periods, budget)));
  BigInt gained;
  for (int phase = 0; phase < 4; ++phase) {
    gained += far.population() - near.population();
    near = timeline.advance(near, 1);
    far = timeline.advance(far, 1);
  }
  CHECK(fate.growth == Fraction{gained, periods * skeleton.period * 4});
}

}  // namespace

TEST_CASE("The Gosper gun is a clean gun") {
  const Fate fate = fate_of(cells_named("gosper-gun"), {}, {.find_stray_ash = true});
  CHECK(fate.kind == FateClass::kGun);
  CHECK(fate.period == BigInt{30});
  CHECK(fate.growth == Fraction{1, 6});
  CHECK(fate.emits == Census{{"xq4_153", 1}});
  CHECK_FALSE(fate.has_stray_ash);
  check_growth_against_a_jump(cells_named("gosper-gun"), fate);
}

TEST_CASE("Ash beside a gun is stray, and changes neither its class nor its period") {
  const Cells stray = GENERATE(cells_named("windmill").shifted({0, 30}),
                               cells_named("blinker").shifted({0, -pow(10, 12)}),
                               transform(cells_named("glider"), {.flip_x = true}).shifted({0, 30}),
                               cells_named("glider").shifted({0, 60}));
  const Fate fate = fate_of(unite(cells_named("gosper-gun"), stray), {}, {.find_stray_ash = true});
  CHECK(fate.kind == FateClass::kGun);
  CHECK(fate.period == BigInt{30});
  CHECK(fate.has_stray_ash);
}

TEST_CASE("The space rake is a rake") {
  const Cells rake = cells_named(
      "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$"
      "11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!");
  const Fate fate = fate_of(rake);
  CHECK(fate.kind == FateClass::kRake);
  CHECK(fate.period == BigInt{20});
  CHECK(fate.emits == Census{{"xq4_153", 1}});
  check_growth_against_a_jump(rake, fate);
}

TEST_CASE("The switch engine is a puffer") {
  const Fate fate = fate_of(cells_named(kSwitchEngine));
  CHECK(fate.kind == FateClass::kPuffer);
  CHECK(fate.period == BigInt{288});
  CHECK(fate.emits == Census{{"xs4_33", 8}});
  check_growth_against_a_jump(cells_named(kSwitchEngine), fate);
}

TEST_CASE("A gun and a puffer together are linear growth") {
  const Cells both = unite(cells_named(kSwitchEngine), cells_named("gosper-gun").shifted({900, 0}));
  const Fate fate = fate_of(both);
  CHECK(fate.kind == FateClass::kLinearGrowth);
  CHECK(fate.growth == Fraction{1, 9} + Fraction{1, 6});
}

TEST_CASE("Streams that cross come to what a jump shows", "[property]") {
  const Cells gun = cells_named("gosper-gun");
  const int gap = GENERATE(range(200, 212));
  CAPTURE(gap);
  const Cells cells = unite(gun, transform(gun, {.flip_x = true}).shifted({gap, gap % 3 * 7}));
  const Fate fate = fate_of(cells);
  REQUIRE(fate.kind != FateClass::kUnknown);
  if (fate.growth) {
    check_growth_against_a_jump(cells, fate);
  } else {
    const BigInt far = fate.period.value() * pow(10, 15);
    const BigInt population = Universe{}.advance(cells, {}, far).population();
    CHECK(population >= fate.population.value().min);
    CHECK(population <= fate.population.value().max);
  }
}

TEST_CASE("A gun aimed at a far eater is an oscillator") {
  const Fate fate =
      fate_of(unite(cells_named("gosper-gun"), cells_named("eater").shifted({15'074, 15'060})));
  CHECK(fate.kind == FateClass::kOscillator);
  CHECK(fate.period == BigInt{30});
  CHECK(fate.lifespan == BigInt{60'195});
  CHECK(fate.apgcode == "ov_p30");
}

TEST_CASE("Faster growth stays unknown, with an estimate that says it is one") {
  const Fate fate =
      fate_of(cells_named("o!"), Rule::parse("B12345678/S012345678"), {.max_generations = 1 << 20});
  REQUIRE(fate.kind == FateClass::kUnknown);
  CHECK_THAT(fate.ignorance.value().estimate, mentions("not proved") && mentions("quadratically"));
}

TEST_CASE("The growth checker refuses a certificate that was tampered with") {
  Universe universe;
  const Budget budget;
  Timeline timeline{universe, {}, budget, std::nullopt};
  const GrowthCertificate good = growth_certificate(timeline, cells_named("gosper-gun"));
  REQUIRE(check_growth(timeline, good));

  GrowthCertificate early = good;
  early.size = 3;
  early.moment.cells = good.skeleton.at_size(3, budget);
  CHECK_FALSE(check_growth(timeline, early));

  // A far block in the stream's way agrees with one more period, but not with all.
  GrowthCertificate blocked = good;
  const Cells block = cells_named("block").shifted({100'022, 100'008});
  for (Skeleton::Core& core : blocked.skeleton.cores) {
    if (core.step == Point{}) core.cells = unite(core.cells, block);
  }
  blocked.moment.cells = blocked.skeleton.at_size(good.size, budget);
  CHECK_FALSE(check_growth(timeline, blocked));

  GrowthCertificate slow = good;
  slow.skeleton.period *= 2;
  CHECK_FALSE(check_growth(timeline, slow));
}

TEST_CASE("A skeleton whose chains cross, or pass a core, is never safe") {
  const Cells dot = cells_named("o!");
  Skeleton skeleton{8, {{{}, {-2, 0}}, {{}, {2, 0}}, {{}, {0, -2}}, {{}, {0, 2}}}, {{dot, 0, 1}}};
  CHECK(skeleton.least_safe_size());
  skeleton.chains.push_back({dot, 2, 3});
  CHECK_FALSE(skeleton.least_safe_size());
  skeleton.chains.pop_back();
  skeleton.cores.push_back({{}, {1, 0}});
  CHECK_FALSE(skeleton.least_safe_size());
}

}  // namespace lifefate

#include <condition_variable>
#include <mutex>

#include "engine/cells/cell_algebra.hpp"
#include "engine/platform/errors.hpp"
#include "engine/universe/universe.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

TEST_CASE("Four threads run at once, however few the cores", "[threads]") {
  std::mutex mutex;
  std::condition_variable arrival;
  int arrived = 0;
  int met_all = 0;
  Workers{4}.on_each([&] {
    std::unique_lock lock{mutex};
    ++arrived;
    arrival.notify_all();
    if (arrival.wait_for(lock, std::chrono::minutes{1}, [&] { return arrived == 4; })) ++met_all;
  });
  CHECK(met_all == 4);
}

TEST_CASE("HashLife on threads agrees with the naive stepper", "[threads][differential]") {
  const bool force_collection = GENERATE(false, true);
  const unsigned seed = GENERATE(range(0U, 3U));
  // Small soups far apart make wide batches high in the tree, which are the ones that are split.
  Cells soups;
  for (unsigned i = 0; i < 12; ++i) {
    soups = unite(soups, soup_in({700 * (i % 4), 900 * (i / 4), 12, 12}, 12 * seed + i));
  }
  Universe universe{
      {.engine = Engine::kHashLife, .threads = 4, .force_collection = force_collection}};
  CHECK(to_set(universe.advance(soups, {}, 515)) == naive_advance(to_set(soups), {}, 515));
  CHECK(
      same_cells(universe.advance(soups, {}, 1'000'003), Universe{}.advance(soups, {}, 1'000'003)));
  CHECK(universe.stats().hashlife.subtasks > 0);
  CHECK((universe.stats().hashlife.collections > 0) == force_collection);
}

TEST_CASE("Every engine gives the same cells on one thread and on several", "[threads]") {
  const Engine engine = GENERATE(Engine::kAuto, Engine::kHashLife, Engine::kTiles);
  const auto [rule_text, side, generations] = GENERATE(
      table<const char*, int, int>({{"B3/S23", 700, 301}, {"B36/S23:T2100,2100", 2100, 5}}));
  const Rule rule = Rule::parse(rule_text);
  const Cells soup = soup_in({-side / 2, -side / 2, side, side}, 1);
  CHECK(same_cells(Universe{{.engine = engine, .threads = 4}}.advance(soup, rule, generations),
                   Universe{}.advance(soup, rule, generations)));
}

TEST_CASE("A jump that is stopped on any thread leaves the universe sound", "[threads]") {
  const Cells soups = repeated(soup_in({0, 0, 3000, 12}, 3), {1, 1100}, 3);
  Universe universe{{.engine = Engine::kHashLife, .threads = 4}};
  for (int beats = 1; beats <= 3; ++beats) {
    const Budget budget{{.heartbeat = [left = beats]() mutable {
      if (--left <= 0) throw Interrupted{};
    }}};
    CHECK_THROWS_AS(universe.advance(soups, Rule::parse("B34/S34"), pow(2, 40), budget),
                    Interrupted);
  }
  CHECK(same_cells(universe.advance(soups, Rule::parse("B34/S34"), 256),
                   Universe{}.advance(soups, Rule::parse("B34/S34"), 256)));
}

}  // namespace lifefate

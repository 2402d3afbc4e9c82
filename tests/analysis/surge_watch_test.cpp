#include "engine/search/surge_watch.hpp"

#include <catch2/catch.hpp>
#include <vector>

namespace lifefate {
namespace {

bool is_erratic(const std::vector<int>& populations) {
  SurgeWatch watch;
  BigInt generation = 8192;
  for (const int population : populations) {
    if (watch.is_erratic_after(generation, population)) return true;
    generation = generation * 2;
  }
  return false;
}

}  // namespace

TEST_CASE("Only a population that stalls and surges twice is erratic") {
  CHECK(is_erratic({544, 1088, 1088, 2176, 2176, 4352}));
  CHECK_FALSE(is_erratic({500, 510, 498, 530, 500, 540, 500}));
  CHECK_FALSE(is_erratic({1616, 2542, 4335, 7988, 15279, 29859, 58960}));
  CHECK_FALSE(is_erratic({100, 400, 1600, 6400, 25600, 102400}));
  // A puffer that starts late.
  CHECK_FALSE(is_erratic({500, 500, 500, 2000, 6000, 14000, 30000, 62000}));
}

}  // namespace lifefate

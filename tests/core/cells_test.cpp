#include <algorithm>
#include <iterator>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/cells_builder.hpp"
#include "engine/cells/torus.hpp"
#include "engine/cells/wechsler.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

TEST_CASE("Set operations agree with sets, however the trees are aligned") {
  const unsigned seed = GENERATE(range(0U, 12U));
  const Cells a = soup_in({-40, 3, 70 + seed, 45}, seed);
  const Cells b = soup_in({BigInt{seed} * 7 - 60, BigInt{seed} * 5, 50, 90}, seed + 100);
  const auto check = [&](SetOperation operation, const auto& algorithm) {
    CellSet expected;
    algorithm(to_set(a), to_set(b), std::inserter(expected, expected.end()));
    CHECK(to_set(combine(a, b, operation)) == expected);
  };
  check(SetOperation::kUnion, std::ranges::set_union);
  check(SetOperation::kIntersection, std::ranges::set_intersection);
  check(SetOperation::kDifference, std::ranges::set_difference);
  check(SetOperation::kSymmetricDifference, std::ranges::set_symmetric_difference);

  CellSet inside = to_set(a);
  std::erase_if(inside, [&](const auto& cell) {
    return !b.box().contains({cell.first, cell.second, 1, 1});
  });
  CHECK(to_set(crop(a, b.box())) == inside);
  CHECK(same_cells(a, to_cells(to_set(a))));
  CHECK_FALSE(same_cells(a, subtract(a, to_cells({*std::next(to_set(a).begin(), 500)}))));
}

TEST_CASE("A symmetry moves every cell about the origin") {
  const Cells cells = soup_in({5, -70, 41, 100}, 1);
  for (const Symmetry symmetry : kSymmetries) {
    CellSet expected;
    for (auto [x, y] : to_set(cells)) {
      if (symmetry.swap_axes) std::swap(x, y);
      expected.emplace(symmetry.flip_x ? -x : x, symmetry.flip_y ? -y : y);
    }
    CHECK(to_set(transform(cells, symmetry)) == expected);
  }
}

TEST_CASE("Runs of any length and place are held without listing cells") {
  const BigInt far = pow(10, 400);
  const Budget unlimited;
  CellsBuilder builder{unlimited};
  builder.add_run(-far, 7, far * 2 + 3);
  builder.add_run(-5, 7, 100);
  builder.add({3, -far});
  const Cells cells = builder.finish();
  CHECK(cells.population() == far * 2 + 4);
  CHECK(cells.box() == Box::between({-far, -far}, {far + 3, 8}));
  CHECK(cells.contains({far + 2, 7}));
  CHECK_FALSE(cells.contains({far + 2, 6}));
  CHECK(to_set(crop(cells, {-1, 0, 2, 9})) == picture("OO", -1, 7));
  CHECK(shift_between(cells, recentre(cells.shifted({far, 1}), {})) == Point{far, 1});
}

TEST_CASE("A shift around a torus is found again") {
  const Grid torus{Grid::Edge::kWraps, 50, 37};
  const Cells cells = soup_in(torus.area(), 3, 0.05);
  const Cells moved = shift_on_torus(cells, {1'000'013, -4}, torus, {});
  CHECK(torus.holds(moved.box()));
  CHECK(find_torus_shift(cells, moved, torus, {}) == Point{13, 33});
  CHECK(order_on_torus({10, 0}, torus) == 5);
}

TEST_CASE("Wechsler codes hold long gaps and empty strips") {
  CHECK(encode_wechsler(list_cells(to_cells(picture(".O./..O/OOO")), {}), {}) == "456");
  const Cells sparse = to_cells({{0, 0}, {3, 0}, {7, 1}, {100, 4}, {40, 17}});
  const std::string code = encode_wechsler(list_cells(sparse, {}), {});
  CHECK(code == "1w1x2yzyzyagzzzyz04");
  CHECK(same_cells(decode_wechsler(code, {}), sparse));
}

TEST_CASE("A seed gives the same cells on every machine") {
  CHECK(to_set(soup_in({0, 0, 8, 2}, 1, 0.5)) == picture("..O.O.../O.OO..O."));
}

}  // namespace lifefate

#include "engine/study/pick.hpp"

#include "engine/cells/proximity.hpp"
#include "tests/analysis/support.hpp"

namespace lifefate {
namespace {

TEST_CASE("a pointed cell gives its whole object in every phase, and no neighbour") {
  Solver solver;
  const Cells bystander = load_builtin("block").cells.shifted({-30, -9});
  for (const char* const name : {"pentadecathlon", "pulsar", "beacon", "lwss", "toad"}) {
    for (int phase = 0; phase < 15; ++phase) {
      CAPTURE(name, phase);
      const Cells object = solver.advance(load_builtin(name), phase).cells;
      for (const auto& [x, y] : to_set(object))
        REQUIRE(same_cells(object_at({unite(object, bystander)}, {x, y}), object));
    }
  }
  CHECK(to_set(object_at({to_cells(picture("OO.OO/OO.OO"))}, {3, 0})) == picture("OO/OO", 3, 0));
  const Cells soup = soup_in({0, 0, 300, 200}, 1, 0.8);
  CHECK(same_cells(object_at({unite(soup, bystander)}, first_cell(soup)), soup));
}

TEST_CASE("a cell is found near a place just if one is within reach") {
  const Cells cells = soup_in({-90, -90, 180, 180}, 2, 0.002);
  for (int i = 0; i < 400; ++i) {
    const Point place{i * 37 % 211 - 105, i * 53 % 223 - 111};
    const int reach = i % 20;
    const std::optional<Point> cell = cell_near(cells, place, reach);
    REQUIRE(cell.has_value() == has_cells_in(cells, box_around(place, reach)));
    if (cell) CHECK((cells.contains(*cell) && chebyshev_length(*cell - place) <= reach));
  }
}

}  // namespace

}  // namespace lifefate

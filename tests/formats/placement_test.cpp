#include "tests/formats/loading.hpp"

namespace lifefate {

TEST_CASE("A file that names its grid is placed by its position, else by its header") {
  const auto placed = [](const std::string& head) { return Loaded{head + "\nbo$2bo$3o!"}.set(); };
  CHECK(placed("#CXRLE Pos=1,-4\nx=3,y=3,rule=B3/S23:T8,8") == glider_at(1, -4));
  CHECK(placed("x=3,y=3,rule=B3/S23:T8,8") == glider_at(-1, -1));
  CHECK(placed("x=6,y=4,rule=B3/S23:P8,8") == glider_at(-3, -2));
  CHECK(placed("x=9,y=3,rule=B3/S23:P8,8") == glider_at(-4, -4));
  CHECK(placed("x=0,y=0,rule=B3/S23:T0,5") == glider_at(0, -2));
  CHECK_THROWS_WITH(placed("x=3,y=3,rule=B3/S23:T2,8"), mentions("doesn't fit the 2x8 torus"));
  CHECK_THROWS_WITH(placed("#CXRLE Pos=2,0\nx=3,y=3,rule=B3/S23:T8,8"), mentions("at (2, 0)"));
}

TEST_CASE("On a given grid a pattern keeps a position that fits, and is otherwise centred") {
  const auto placed = [](const std::string& text) {
    return Loaded{text, {.grid = Grid::parse("T8,8")}}.set();
  };
  CHECK(placed("#CXRLE Pos=1,1\nbo$2bo$3o!") == glider_at(1, 1));
  CHECK(placed("#CXRLE Pos=2,1\nbo$2bo$3o!") == glider_at(-1, -1));
  CHECK(placed("x=8,y=6\nbo$2bo$3o!") == glider_at(-4, -3));
  CHECK(placed("x=9,y=6\nbo$2bo$3o!") == glider_at(-1, -1));
  CHECK(placed("0,1,0,0\n0,0,1,0\n1,1,1,0") == glider_at(-2, -1));
  CHECK_THROWS_WITH(placed("9o!"), mentions("9x1 and doesn't fit"));
}

TEST_CASE("A given rule replaces the file's, and its grid too") {
  const LoadOptions options{.rule = Rule::parse("B36/S23")};
  CHECK(Loaded{"x=1,y=1,rule=WireWorld\no!", options}.rule == *options.rule);
  CHECK_THAT((Loaded{"x=1,y=1,rule=B3/S23:T8,8\no!", options}.warnings),
             mentions("leaves its 8x8 torus"));
}

}  // namespace lifefate

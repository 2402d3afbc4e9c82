#include "formats/picture/density.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "formats/picture/paint.hpp"
#include "formats/picture/palette.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

TEST_CASE("A sample is inked exactly if it holds a cell", "[differential]") {
  const int level = GENERATE(range(0, 9));
  const Cells cells = recentre(soup_in({-300, -70, 700, 500}, 1, 0.0005), {});
  const SampleWindow window{{-256, -256}, level, {600 >> level, 700 >> level}};
  const Image samples = sample_density(cells, window);
  Image expected{window.samples};
  for (const auto& [x, y] : to_set(cells)) {
    expected.fill(static_cast<int>((x + 256) >> level), static_cast<int>((y + 256) >> level),
                  {1, 1}, 1);
  }
  CAPTURE(level);
  CHECK(std::ranges::equal(samples.pixels(), expected.pixels(), {},
                           [](std::uint8_t density) { return density == 0 ? 0 : 1; }));
}

TEST_CASE("A lone glider shows beside a vast crowd, at any distance") {
  const BigInt side = pow(2, GENERATE(14U, 100U, 560U));
  const Cells glider = to_cells(picture(".O./..O/OOO"));
  const Cells crowd = repeated(repeated(glider, {8, 0}, side / 32), {0, 8}, side / 32);
  const Cells all = unite(crowd, glider.shifted({side - 3, side - 3}));
  const Image image = paint(all, {}, {{100, side}, {}, {100, 100}, {}}, {});
  CHECK(image.at(10, 10) > image.at(99, 99));
  CHECK(image.at(99, 99) >= palette::kFirstShade);
  CHECK(image.at(50, 50) == palette::kDead);
}

TEST_CASE("Cells far from the origin are painted in place") {
  const BigInt far = pow(10, 40) + 7;
  const Cells glider = to_cells(picture(".O./..O/OOO"));
  const Cells both = unite(glider, glider.shifted({-far, far}));
  CHECK(paint(both, {}, {{3}, {-far * 3 - 2, far * 3 - 1}, {15, 15}, {}}, {}).pixels() ==
        paint(glider, {}, {{3}, {-2, -1}, {15, 15}, {}}, {}).pixels());
}

}  // namespace lifefate

#include "engine/dense/small_field.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

TEST_CASE("A small field steps as the naive stepper does", "[property]") {
  const Rule rule = Rule::parse(
      GENERATE(as<std::string>{}, "B3/S23", "B36/S23", "B35/S236", "B2-a/S12", "B2/S34H", "B026/S1",
               "MAPMRAdDxAEAANUDEVpiq2XOA", random_map(Neighbourhood::kMoore, 1)));
  const SimdTarget target = GENERATE(from_range(supported_targets()));
  SmallField field{Kernel{rule, target}};
  for (unsigned seed = 0; seed < 4; ++seed) {
    CAPTURE(rule.to_string(), name_of(target), seed);
    // It lies across the border between two bands.
    const Point corner{700 + 7 * seed, 490 + 5 * seed};
    const auto toggle = [&](const Cells& cells) {
      return std::ranges::all_of(
          bitmaps_of(cells, SmallField::kWidth).value(), [&](const Bitmap& part) {
            return field.toggle(part, static_cast<int>(cells.box().x.to_int64()),
                                static_cast<int>(cells.box().y.to_int64()));
          });
    };
    Cells cells = soup_in({corner.x, corner.y, 40, 40}, seed, 0.4);
    field.clear();
    for (int round = 0; round < 3; ++round) {
      // Taking all out and putting it back also tests that an edit wakes what it must.
      REQUIRE(toggle(cells));
      REQUIRE(field.advance(16));
      cells = to_cells(naive_advance(to_set(cells), rule, 16));
      CHECK(field.population() == cells.population());
      REQUIRE(toggle(cells));
      CHECK_FALSE(field.extent());
    }
  }
}

}  // namespace lifefate

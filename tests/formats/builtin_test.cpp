#include "formats/builtin.hpp"

#include "formats/load.hpp"
#include "tests/support/catch.hpp"

namespace lifefate {

TEST_CASE("Every built-in pattern loads, with a name and a description") {
  for (const std::string_view name : builtin_names()) {
    CAPTURE(name);
    const Pattern pattern = load_input(std::string{name});
    CHECK(pattern.cells.population() > 0);
    CHECK_FALSE(pattern.notes.name.empty());
    CHECK_FALSE(pattern.notes.comments.empty());
  }
}

TEST_CASE("A misspelt built-in name gets a suggestion") {
  CHECK(nearest_builtin("gosper_gn") == "gosper-gun");
  CHECK(nearest_builtin("Glider") == "glider");
  CHECK(nearest_builtin("rpentomino.rle") == "r-pentomino");
  CHECK_FALSE(nearest_builtin("nowhere.rle"));
}

}  // namespace lifefate

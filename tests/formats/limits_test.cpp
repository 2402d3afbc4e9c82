#include "engine/platform/limits.hpp"

#include "formats/save.hpp"
#include "tests/formats/loading.hpp"

namespace lifefate {
namespace {

// Two copies of the node below at each level.
std::string macrocell_of_depth(int levels) {
  std::string text = "[M2]\n*$\n";
  for (int level = 4; level <= levels; ++level) {
    const std::string below = std::to_string(level - 3);
    text.append(std::to_string(level)).append(" ").append(below).append(" 0 0 ").append(below);
    text += '\n';
  }
  return text;
}

}  // namespace

TEST_CASE("Numbers have a limit on their digits") {
  const std::string most(limits::kDigits, '9');
  Loaded loaded{"#CXRLE Gen=" + most + "\no!"};
  CHECK(loaded.generation.to_string() == most);
  CHECK_THROWS_WITH(Loaded{"#CXRLE Gen=9" + most + "\no!"}, mentions("12,000 digits"));
  CHECK_THROWS_WITH(Loaded{"x=1,y=1\n9" + most + "o!"}, mentions("12,000 digits"));
  loaded.generation += 1;
  CHECK_THROWS_WITH(to_text(loaded), mentions("the generation is too large to save"));
}

TEST_CASE("A tree is never expanded, and has a limit on its depth") {
  const Loaded deep{macrocell_of_depth(1000)};
  CHECK(deep.cells.population() == BigInt::power_of_two(997));
  CHECK(Loaded{to_text(deep, {.format = Format::kMacrocell})}.cells.box() == deep.cells.box());
  CHECK_THROWS_WITH(Loaded{macrocell_of_depth(limits::kLevels + 1)}, mentions("limit is 40000"));
}

TEST_CASE("Too many cells to list are refused with advice") {
  const Loaded line{"1000000000000o!"};
  CHECK(line.cells.population() == 1'000'000'000'000);
  for (const Format format : {Format::kRle, Format::kLife105, Format::kLife106, Format::kCsv}) {
    CHECK_THROWS_WITH(to_text(line, {.format = format}), mentions("Macrocell (.mc)"));
  }
  const Loaded sparse{"o99999$99999bo!"};
  CHECK_THROWS_WITH(to_text(sparse, {.format = Format::kPlaintext}), mentions("save it as RLE"));
}

TEST_CASE("Writing dead cells obeys the budget too") {
  const Loaded sparse{"o2999$2999bo!"};
  for (const Format format : {Format::kPlaintext, Format::kCsv}) {
    CHECK_THROWS_WITH(to_text(sparse, {.format = format}, Budget{{.seconds = -1}}),
                      mentions("timed out"));
  }
}

TEST_CASE("A position that Golly would wrap gets a warning") {
  const auto warnings_for = [](const std::string& position, Format format) {
    std::string warnings;
    const auto warn = [&](const std::string& message) { warnings += message; };
    const Loaded cell{"#CXRLE Pos=" + position + "\no!"};
    CHECK(Loaded{to_text(cell, {.format = format, .warn = warn})}.cells.box() == cell.cells.box());
    return warnings;
  };
  for (const Format format : {Format::kRle, Format::kLife105, Format::kLife106}) {
    CHECK(warnings_for("2147483647,-2147483648", format).empty());
    CHECK_THAT(warnings_for("2147483648,0", format), mentions("Golly") && mentions(".mc"));
    CHECK_THAT(warnings_for("0,-2147483649", format), mentions("Golly"));
  }
  CHECK(warnings_for("2147483648,0", Format::kMacrocell).empty());
}

TEST_CASE("A header of very many words is refused") {
  std::string text = "x=1,y=1,rule=";
  for (int word = 0; word < 100'000; ++word) text += "q ";
  CHECK_THROWS_WITH(Loaded{text}, mentions("is not supported"));
}

}  // namespace lifefate

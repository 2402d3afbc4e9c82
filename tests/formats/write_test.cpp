#include <unistd.h>

#include <filesystem>
#include <random>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/wechsler.hpp"
#include "formats/save.hpp"
#include "tests/formats/loading.hpp"

namespace lifefate {
namespace {

// Words that mean something to one reader or another.
std::string random_note(std::mt19937& random) {
  const std::vector<std::string> words{"Name:",   "#P 1 1",  "x = 1, y = 1", "3o$!",
                                       "[/code]", "```",     "[M2]",         "#Life 1.06",
                                       "caf\xe9", "\u00a0é", "0,1",          "OO."};
  std::string note = words[random() % words.size()];
  while (random() % 2 == 0) note.append(" ").append(words[random() % words.size()]);
  return note;
}

Pattern random_pattern(unsigned seed) {
  std::mt19937 random{seed};
  const auto side = [&] { return 1 + random() % (seed % 3 == 0 ? 3 : 90); };
  const auto offset = [&] { return (BigInt{random() % 200} - 100) << (seed % 4 == 0 ? 80 : 0); };
  const std::vector<std::string> rules{"B3/S23", "B36/S125", "B2-a/S12", "B2/S"};
  const Cells soup = soup_in({0, 0, side(), side()}, seed, seed % 2 == 0 ? 0.5 : 0.05);
  Pattern pattern{
      soup.shifted({offset(), offset()}),
      Rule::parse(rules[random() % rules.size()]),
      abs(offset()),
      {random_note(random), random_note(random), {random_note(random), "", " indented"}}};
  if (seed % 4 == 1)
    pattern.rule = pattern.rule.on(Grid::parse(seed % 8 == 1 ? "T400,401" : "P0,400"));
  return pattern;
}

std::string code_as_it_lies(const Pattern& pattern) {
  return "xp1_" + encode_wechsler(list_cells(pattern.cells, {}), {});
}

Pattern through_gzip(const Pattern& pattern, const SaveOptions& options) {
  const auto file =
      std::filesystem::temp_directory_path() / ("lifefate-" + std::to_string(getpid()) + ".gz");
  save(pattern, file.string(), options);
  Pattern back = load_file(file);
  std::filesystem::remove(file);
  return back;
}

}  // namespace

TEST_CASE("Writing and then reading keeps all that the format holds") {
  const Format format =
      GENERATE(Format::kRle, Format::kMacrocell, Format::kLife105, Format::kLife106,
               Format::kPlaintext, Format::kCsv, Format::kApgcode);
  const unsigned seed = GENERATE(range(0U, 48U));
  CAPTURE(format, seed);
  const Pattern pattern = random_pattern(seed);
  const SaveOptions options{.format = format, .apgcode = code_as_it_lies};
  const Pattern back =
      seed % 5 == 0 ? through_gzip(pattern, options) : load_bytes(to_text(pattern, options), "f");

  const bool holds_rule = is_resumable(format) || format == Format::kLife105;
  const bool holds_position = holds_rule || format == Format::kLife106;
  const bool holds_notes = holds_position || format == Format::kPlaintext;
  const bool covers_grid = format != Format::kApgcode && pattern.rule.grid().is_finite();
  const Point origin = covers_grid ? pattern.rule.grid().corner() : pattern.cells.box().corner();
  CHECK(same_cells(back.cells, holds_position ? pattern.cells : pattern.cells.shifted(-origin)));
  CHECK(back.rule == (holds_rule ? pattern.rule : Rule{}));
  CHECK(back.generation == (is_resumable(format) ? pattern.generation : 0));
  CHECK(back.notes == (holds_notes ? pattern.notes : Notes{}));
}

TEST_CASE("A comment stays a comment whatever bytes it holds") {
  const Format format = GENERATE(Format::kRle, Format::kMacrocell, Format::kLife105,
                                 Format::kLife106, Format::kPlaintext);
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  const Notes notes{"a\r3o$\nb", bytes, {bytes, std::string(20'000, 'o')}};
  const Loaded back{to_text({.cells = to_cells(glider_at()), .notes = notes}, {.format = format})};
  CHECK(back.set() == glider_at());
  CHECK(back.notes.name == "a 3o$ b");
}

TEST_CASE("A format says what it can't hold") {
  const Loaded pattern{"#CXRLE Pos=1,2 Gen=3\n#N Dot\nx=1,y=1,rule=B2/S\no!"};
  const auto warning = [&](Format format) {
    std::string said;
    const Warn warn = [&](const std::string& message) { said += message; };
    CHECK_FALSE(to_text(pattern, {.format = format, .warn = warn}).empty());
    return said;
  };
  CHECK(warning(Format::kRle).empty());
  CHECK(warning(Format::kMacrocell).empty());
  CHECK_THAT(warning(Format::kLife105), mentions("can't hold the generation 3;"));
  CHECK_THAT(warning(Format::kCsv),
             mentions("the rule B2/S, the position (1, 2), the generation 3 or the name"));
}

// Never rewrite these files: they stand for what users have saved.
TEST_CASE("Files saved by version 0.1 still open") {
  const auto sample = [](const std::string& extension) {
    return load_file(TESTS_DIR "/formats/samples/glider." + extension);
  };
  const Notes notes{"Glider", "Richard Guy", {"The smallest ship."}};
  for (const std::string extension : {"rle", "rle.gz", "mc", "life105", "life106"}) {
    CAPTURE(extension);
    const Pattern pattern = sample(extension);
    CHECK(to_set(pattern.cells) == glider_at(-7, 12));
    CHECK(pattern.notes == notes);
    CHECK(pattern.rule.to_string() == (extension == "life106" ? "B3/S23" : "B36/S23"));
    CHECK(pattern.generation == (extension.starts_with("life") ? 0 : pow(BigInt{10}, 21)));
  }
  CHECK(sample("cells").notes == notes);
  CHECK(to_set(sample("cells").cells) == glider_at());
  CHECK(to_set(sample("csv").cells) == glider_at());
  CHECK(to_set(sample("apgcode").cells) == picture("OOO/..O/.O."));
}

}  // namespace lifefate

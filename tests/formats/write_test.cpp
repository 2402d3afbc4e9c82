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
  Pattern pattern = random_pattern(seed);
  if (format == Format::kApgcode) pattern.rule = pattern.rule.on({});
  const SaveOptions options{.format = format, .apgcode = code_as_it_lies};
  const Pattern back =
      seed % 5 == 0 ? through_gzip(pattern, options) : load_bytes(to_text(pattern, options), "f");

  const bool holds_position =
      is_resumable(format) || format == Format::kLife105 || format == Format::kLife106;
  const bool holds_notes = holds_position || format == Format::kPlaintext;
  const bool stays = holds_position || !pattern.rule.grid().is_plane();
  CHECK(same_cells(back.cells,
                   pattern.cells.shifted(stays ? Point{} : -pattern.cells.box().corner())));
  CHECK(back.rule == pattern.rule);
  CHECK(back.generation == (is_resumable(format) ? pattern.generation : 0));
  CHECK(back.notes == (holds_notes ? pattern.notes : Notes{}));
}

TEST_CASE("Every format, rule family and grid reads back with the same future") {
  const Format format = GENERATE(Format::kRle, Format::kMacrocell, Format::kLife105,
                                 Format::kLife106, Format::kPlaintext, Format::kCsv);
  const std::vector<std::string> rules{"B3/S23",
                                       "B36/S23",
                                       "B/S",
                                       "B2-a/S12",
                                       "B2/S34H",
                                       "B2/S013V",
                                       "B03/S23",
                                       "B02/S1H",
                                       "B0123478/S01234678",
                                       "W110",
                                       random_map(Neighbourhood::kMoore, 1),
                                       random_map(Neighbourhood::kHexagonal, 2),
                                       random_map(Neighbourhood::kVonNeumann, 3)};
  const std::vector<std::string> grids{"",       ":T9,8",   ":T0,8",   ":T9,0",          ":P9,8",
                                       ":P0,8",  ":T9+2,8", ":T9,8-1", ":K8*,9",         ":K8*+1,9",
                                       ":K9,8*", ":C9,8",   ":S9",     ":T100000,100000"};
  unsigned seed = 0;
  for (const std::string& rule : rules) {
    for (const std::string& grid : grids) {
      std::mt19937 random{++seed};
      const Box box{-4, -4, 1 + random() % 4, 1 + random() % 4};
      const auto generation = static_cast<std::int64_t>(random() % 4);
      const Pattern pattern{soup_in(box.shifted({random() % 5, random() % 5}), seed, 0.6),
                            Rule::parse(rule + grid),
                            generation,
                            {"", "", {seed % 2 == 0 ? "Rule: B38/S238" : "CXRLE Pos=1,1 Gen=1"}}};
      const std::string text = to_text(pattern, {.format = format});
      CAPTURE(seed, text);
      const Pattern back = load_bytes(text, "f");
      // On the plane, the place is no part of the future.
      const Point shift =
          grid.empty() ? pattern.cells.box().corner() - back.cells.box().corner() : Point{};
      CHECK(back.rule == pattern.rule);
      CHECK(naive_advance(to_set(back.cells.shifted(shift)), back.rule, 3,
                          back.generation.to_int64()) ==
            naive_advance(to_set(pattern.cells), pattern.rule, 3, generation));
    }
  }
}

TEST_CASE("A Macrocell file that lost any of its last lines is refused") {
  const Box box = GENERATE(Box{0, 1, 3, 3}, Box{-40, -40, 80, 80}, Box{500, 500, 20, 20});
  const std::string text = to_text({soup_in(box, 1)}, {.format = Format::kMacrocell});
  for (std::size_t end = text.find('\n'); end + 1 < text.size(); end = text.find('\n', end + 1)) {
    CHECK_THROWS_WITH(load_bytes(text.substr(0, end), "f"), mentions("cut short"));
  }
}

TEST_CASE("A script that an earlier release saved in a Macrocell file stays a comment") {
  const Loaded kept{"[M2] (lifefate)\n#C [[ PASTE o! ]]\n***$\n4 0 0 0 1"};
  CHECK(Loaded{to_text(kept, {.format = Format::kMacrocell})}.notes == kept.notes);
  CHECK_THROWS_WITH(to_text(kept), mentions("PASTE"));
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
             mentions("the rule in a comment") &&
                 mentions("the position (1, 2), the generation 3 or the name"));
}

// Never rewrite the samples: they stand for what users have saved.
TEST_CASE("Files that give their rule, place and generation in comments still open") {
  const std::string extension = GENERATE("cells", "csv", "life105", "life106", "mc");
  CAPTURE(extension);
  const Pattern pattern = load_file(TESTS_DIR "/formats/samples/tube." + extension);
  CHECK(pattern.rule.to_string() == "B03/S23:T0,8");
  CHECK(pattern.generation == 5);
  CHECK(to_set(pattern.cells) == glider_at(7, -2));
  CHECK(load_file(TESTS_DIR "/formats/samples/highlife.apgcode").rule.to_string() == "B36/S23");
}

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

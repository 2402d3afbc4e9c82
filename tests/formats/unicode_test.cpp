#include "formats/printable.hpp"
#include "tests/formats/loading.hpp"

namespace lifefate {
namespace {

template <class Unit>
std::string bytes_of_units(const std::basic_string<Unit>& text, bool is_big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i) {
      bytes += static_cast<char>(unit >> 8 * (is_big_endian ? sizeof unit - 1 - i : i));
    }
  }
  return bytes;
}

}  // namespace

TEST_CASE("UTF-16 and UTF-32 are read in either order, with or without a mark") {
  const bool is_big_endian = GENERATE(false, true);
  const std::size_t skipped = GENERATE(0U, 1U);
  const std::u16string utf16 = u"\ufeff#N é\U0001F680\nbo$2bo$3o!";
  const std::u32string utf32 = U"\ufeff#N é\U0001F680\nbo$2bo$3o!";
  for (const std::string& bytes : {bytes_of_units(utf16.substr(skipped), is_big_endian),
                                   bytes_of_units(utf32.substr(skipped), is_big_endian)}) {
    const Loaded loaded{bytes};
    CHECK(loaded.notes.name == "é\U0001F680");
    CHECK(loaded.set() == glider_at());
  }
}

TEST_CASE("A broken character costs nothing but itself") {
  const Loaded loaded{bytes_of_units(std::u16string{u"#N a\xd83d\nbo$2bo$3o!"}, false)};
  CHECK(loaded.notes.name == "a\ufffd");
  CHECK(loaded.set() == glider_at());
  CHECK(as_utf8("caf\xe9.rle é\xc3") == "caf\ufffd.rle é\ufffd");
  CHECK(as_utf8("\xf4\x90\x80\x80") == "\ufffd\ufffd\ufffd\ufffd");
  CHECK(without_controls("a\x1b\u009b\u2028\té\xe9") == "a   \té\xe9");
}

TEST_CASE("A no-break space ends a tag, and is kept within a comment") {
  const std::string space = GENERATE("\u00a0", "\xa0");
  const Loaded rle{"#N" + space + "Ship\n#C" + space + "voilà" + space + "!\n#CXRLE" + space +
                   "Pos=5,6" + space + "Gen=7\nx" + space + "= 3, y = 3\nbo$2bo$3o!"};
  CHECK(rle.notes == Notes{"Ship", "", {"voilà" + space + "!"}});
  CHECK(rle.set() == glider_at(5, 6));
  CHECK(rle.generation == 7);
  const Loaded life{"#Life" + space + "1.05\n#P" + space + "5" + space + "6\n.*\n..*\n***"};
  CHECK(life.set() == rle.set());
}

}  // namespace lifefate

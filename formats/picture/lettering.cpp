#include "formats/picture/lettering.hpp"

#include <array>

namespace lifefate {
namespace {

// A character, then its rows from the top.
constexpr auto kGlyphs = std::to_array<std::string_view>({
    "0 .###. #...# #..## #.#.# ##..# #...# .###.",
    "1 ..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    "2 .###. #...# ....# ...#. ..#.. .#... #####",
    "3 ####. ....# ....# .###. ....# ....# ####.",
    "4 ...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5 ##### #.... ####. ....# ....# #...# .###.",
    "6 .###. #.... #.... ####. #...# #...# .###.",
    "7 ##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
    "8 .###. #...# #...# .###. #...# #...# .###.",
    "9 .###. #...# #...# .#### ....# ....# .###.",
    ", ..... ..... ..... ..... ..... .##.. .##.. ..#.. .#...",
    ". ..... ..... ..... ..... ..... .##.. .##..",
    "+ ..... ..#.. ..#.. ##### ..#.. ..#.. .....",
    "a ..... ..... .###. ....# .#### #...# .####",
    "e ..... ..... .###. #...# ##### #.... .###.",
    "g ..... ..... .#### #...# #...# #...# .#### ....# .###.",
    "i ..#.. ..... .##.. ..#.. ..#.. ..#.. .###.",
    "l .##.. ..#.. ..#.. ..#.. ..#.. ..#.. .###.",
    "n ..... ..... ####. #...# #...# #...# #...#",
    "o ..... ..... .###. #...# #...# #...# .###.",
    "p ..... ..... ####. #...# #...# #...# ####. #.... #....",
    "r ..... ..... #.##. ##..# #.... #.... #....",
    "s ..... ..... .#### #.... .###. ....# ####.",
    "t .#... .#... ####. .#... .#... .#... ..##.",
    "u ..... ..... #...# #...# #...# #...# .####",
});

}  // namespace

void draw_text(Image& image, int x, int y, std::string_view text, int dot, std::uint8_t colour) {
  constexpr int kPitch = kGlyph.width + 1;
  for (const char character : text) {
    const auto* const glyph = std::ranges::find(kGlyphs, character, [](auto g) { return g[0]; });
    int place = 0;
    for (const char spot : glyph == kGlyphs.end() ? "" : glyph->substr(2)) {
      if (spot == '#') {
        image.fill(x + place % kPitch * dot, y + place / kPitch * dot, {dot, dot}, colour);
      }
      ++place;
    }
    x += kPitch * dot;
  }
}

}  // namespace lifefate

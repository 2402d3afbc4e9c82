#pragma once

#include <string_view>

#include "formats/picture/image.hpp"

namespace lifefate {

/// A digit is this many dots. Descenders take two rows more.
inline constexpr Extent kGlyph{5, 7};

[[nodiscard]] constexpr int text_width(std::size_t characters, int dot) {
  return (static_cast<int>(characters) * (kGlyph.width + 1) - 1) * dot;
}

/// Writes with dots of `dot` pixels. There are glyphs only for numbers and the words of a caption,
/// so that a picture needs no font and is the same on every machine.
void draw_text(Image& image, int x, int y, std::string_view text, int dot, std::uint8_t colour);

}  // namespace lifefate

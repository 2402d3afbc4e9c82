#pragma once

#include <string>

#include "engine/rules/neighbourhood.hpp"
#include "formats/picture/lettering.hpp"
#include "formats/picture/palette.hpp"

namespace lifefate {

// For pictures that show each cell's number of neighbours.

/// `alive` has a pixel for each cell.
[[nodiscard]] inline int count_around(const Image& alive, int x, int y,
                                      Neighbourhood neighbourhood) {
  unsigned ring = 0;
  for (unsigned i = 0; i < kNeighbours.size(); ++i) {
    ring |= (alive.at(x + kNeighbours[i].dx, y + kNeighbours[i].dy) != 0 ? 1U : 0U) << i;
  }
  return std::popcount(ring & ring_of(neighbourhood));
}

/// Writes the number in the middle of a square, if there is room.
inline void write_count(Image& image, int x, int y, int side, bool is_alive, int count) {
  const int dot = (side + 2) / 16;
  if (dot == 0 || (count == 0 && !is_alive)) return;
  draw_text(image, x + (side - kGlyph.width * dot + 1) / 2,
            y + (side - kGlyph.height * dot + 1) / 2, std::to_string(count), dot,
            is_alive ? palette::kDead : palette::kAlive);
}

}  // namespace lifefate

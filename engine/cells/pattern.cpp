#include "engine/cells/pattern.hpp"

namespace lifefate {

unsigned ring_at(const Pattern& pattern, const Point& cell) {
  const Grid& grid = pattern.rule.grid();
  const auto wrapped = [&](const BigInt& place, const BigInt& side) {
    return grid.is_torus() && side != 0 ? (place + side / 2) % side - side / 2 : place;
  };
  unsigned ring = 0;
  for (unsigned i = 0; i < kNeighbours.size(); ++i) {
    const Point neighbour{wrapped(cell.x + kNeighbours[i].dx, grid.width),
                          wrapped(cell.y + kNeighbours[i].dy, grid.height)};
    if (pattern.cells.contains(neighbour)) ring |= 1U << i;
  }
  return ring;
}

}  // namespace lifefate

#include "engine/cells/strips.hpp"

#include <bit>

#include "engine/cells/cells_builder.hpp"

namespace lifefate {

Cells cells_of(const Strips& strips) {
  const Budget unlimited;
  CellsBuilder builder{unlimited};
  for (const auto& [x, y, bits] : strips) builder.add_bits(x, y, bits);
  return builder.finish();
}

std::optional<Strips> strips_of(const Cells& cells, int longest) {
  const Box box = cells.box();
  if (box.longer_side() > longest) return std::nullopt;
  Strips strips;
  for_each_leaf(cells.shifted(-box.corner()), {}, [&](const Point& corner, const Leaf& leaf) {
    const auto left = static_cast<int>(corner.x.to_int64());
    auto y = static_cast<int>(corner.y.to_int64());
    for (const std::uint32_t row : leaf.rows) {
      if (row != 0)
        strips.push_back({left + std::countr_zero(row), y, row >> std::countr_zero(row)});
      ++y;
    }
  });
  return strips;
}

}  // namespace lifefate

#include "tests/support/naive.hpp"

#include <optional>

#include "engine/cells/cells_builder.hpp"
#include "engine/cells/random_cells.hpp"
#include "engine/platform/hash_map.hpp"

namespace lifefate {
namespace {

// Where a coordinate lies on an axis of `side` cells. Nothing if it is beyond a dead border.
std::optional<std::int64_t> on_axis(std::int64_t coordinate, std::int64_t side, bool wraps) {
  if (side == 0) return coordinate;
  const std::int64_t first = -(side / 2);
  const std::int64_t wrapped = ((coordinate - first) % side + side) % side + first;
  return wraps || wrapped == coordinate ? std::optional{wrapped} : std::nullopt;
}

CellSet naive_step(const CellSet& cells, const Rule& rule) {
  constexpr unsigned kAlive = 256;
  const Grid& grid = rule.grid();
  HashMap<CellSet::value_type, unsigned> rings;
  for (const auto& [x, y] : cells) {
    rings[{x, y}] |= kAlive;
    for (unsigned i = 0; i < kNeighbours.size(); ++i) {
      const auto to_x = on_axis(x - kNeighbours[i].dx, grid.width.to_int64(), grid.is_torus());
      const auto to_y = on_axis(y - kNeighbours[i].dy, grid.height.to_int64(), grid.is_torus());
      if (to_x && to_y) rings[{*to_x, *to_y}] |= 1U << i;
    }
  }
  CellSet next;
  for (const auto& [cell, ring] : rings) {
    if (rule.next(ring >= kAlive, ring % kAlive)) next.insert(cell);
  }
  return next;
}

}  // namespace

CellSet to_set(const Cells& cells) {
  CellSet set;
  for_each_run(cells, {}, [&](const Point& start, std::int64_t length) {
    for (std::int64_t i = 0; i < length; ++i)
      set.emplace(start.x.to_int64() + i, start.y.to_int64());
  });
  return set;
}

Cells to_cells(const CellSet& set) {
  const Budget unlimited;
  CellsBuilder builder{unlimited};
  for (const auto& [x, y] : set) builder.add({x, y});
  return builder.finish();
}

CellSet picture(std::string_view rows, std::int64_t x, std::int64_t y) {
  CellSet set;
  std::int64_t column = x;
  for (const char mark : rows) {
    if (mark == 'O') set.emplace(column, y);
    column = mark == '/' ? x : column + 1;
    y += mark == '/' ? 1 : 0;
  }
  return set;
}

Cells soup_in(const Box& box, unsigned seed, double density) {
  return random_cells({box.width, box.height, density, std::to_string(seed)}).shifted(box.corner());
}

CellSet naive_advance(CellSet cells, const Rule& rule, std::int64_t generations) {
  for (; generations > 0; --generations) cells = naive_step(cells, rule);
  return cells;
}

}  // namespace lifefate

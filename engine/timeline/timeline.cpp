#include "engine/timeline/timeline.hpp"

#include "engine/cells/cell_algebra.hpp"

namespace lifefate {

Cells Timeline::envelope(Cells cells, const BigInt& generations) const {
  Cells ever_alive = cells;
  for (BigInt time = 1; time < generations; time += 1) {
    cells = advance(cells, 1);
    ever_alive = unite(ever_alive, cells, budget_);
  }
  return ever_alive;
}

}  // namespace lifefate

#include "tools/render/tint.hpp"

#include "engine/cells/cell_algebra.hpp"
#include "formats/picture/palette.hpp"

namespace lifefate {

std::vector<Tint> period_tints(const Statistics::Rotor& rotor, const Budget& budget) {
  std::vector<Tint> tints;
  std::size_t colours_used = 0;
  for (const auto& [period, cells] : rotor.cells_by_period) {
    if (period == 1) {
      tints.push_back({"stator", std::nullopt, cells});
    } else if (colours_used < palette::kPeriodColours.size()) {
      tints.push_back({"p" + grouped(period), palette::kPeriodColours[colours_used++], cells});
    } else {
      Tint& last = tints.back();
      if (!last.label.ends_with('+')) last.label += '+';
      last.cells = unite(last.cells, cells, budget);
    }
  }
  return tints;
}

}  // namespace lifefate

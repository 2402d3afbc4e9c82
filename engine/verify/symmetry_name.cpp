#include "engine/verify/symmetry_name.hpp"

#include <algorithm>
#include <vector>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/compare.hpp"

namespace lifefate {
namespace {

// The last digit is the number of cells that meet on the centre or the axis.
std::string name_on_squares(const std::vector<Match>& kept, const Box& box) {
  const auto has = [&](Symmetry symmetry) {
    return std::ranges::count(kept, Orientation{0, symmetry}, &Match::orientation) > 0;
  };
  const int across = box.width.bit(0) ? 1 : 2;
  const int down = box.height.bit(0) ? 1 : 2;
  const std::string centre = std::to_string(across * down);
  const bool has_diagonal = has({.swap_axes = true}) || has({true, true, true});
  if (kept.size() == 8) return "D8_" + centre;
  if (kept.size() == 4) {
    return (has_diagonal ? "D4_x" : (has({.flip_x = true}) ? "D4_+" : "C4_")) + centre;
  }
  if (has_diagonal) return "D2_x";
  if (has({false, true, true})) return "C2_" + centre;
  return "D2_+" + std::to_string(has({.flip_x = true}) ? across : down);
}

// The centre is that of a cell (1), a corner (3) or the middle of a side (4). An `o` says that the
// mirrors run along lines of neighbours.
std::string name_on_hexagons(const std::vector<Match>& kept, const Box& box) {
  const auto has = [&](Symmetry symmetry) {
    return std::ranges::any_of(
        kept, [&](const Match& each) { return each.orientation.symmetry == symmetry; });
  };
  if (kept.size() == 12) return "D12";
  const auto third = std::ranges::find(kept, Orientation{.thirds = 1}, &Match::orientation);
  if (has({false, true, true})) {
    if (third != kept.end()) return "C6";
    return std::string{kept.size() == 4 ? "D4_x" : "C2_"} +
           (box.width.bit(0) && box.height.bit(0) ? "1" : "4");
  }
  const std::string along_neighbours = has({.swap_axes = true}) ? "o" : "";
  if (third == kept.end()) return "D2_x" + along_neighbours;
  // The turn and its shift leave (x, y) in place where 3y is the sum of the shift's two parts.
  const std::string centre = (third->shift.x + third->shift.y) % 3 == 0 ? "1" : "3";
  return (kept.size() == 3 ? "C3_" : "D6_") + centre + along_neighbours;
}

}  // namespace

std::string symmetry_name(const Cells& cells, const Rule& rule, const Budget& budget) {
  std::vector<Match> kept;
  Images images{cells};
  for (const Orientation orientation : orientations_of(rule)) {
    if (auto shift = shift_between(images.at(orientation, budget), cells, budget))
      kept.push_back({orientation, std::move(*shift)});
  }
  if (kept.size() == 1) return "C1";
  return rule.neighbourhood() == Neighbourhood::kHexagonal ? name_on_hexagons(kept, cells.box())
                                                           : name_on_squares(kept, cells.box());
}

}  // namespace lifefate

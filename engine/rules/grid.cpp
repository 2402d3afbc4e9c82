#include "engine/rules/grid.hpp"

#include <algorithm>

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "engine/rules/neighbourhood.hpp"

namespace lifefate {
namespace {

// In the order of Grid::Edge.
constexpr std::string_view kGridLetters = "TPKCS";
constexpr std::array<std::string_view, 5> kGridNames{"torus", "box", "Klein bottle",
                                                     "cross-surface", "sphere"};

// As in `40`, `40+5` or `40*+1`.
struct WrittenSide {
  BigInt length;
  bool is_starred = false;
  BigInt shift{};
};

WrittenSide read_side(std::string_view text) {
  const std::string_view digits = take_while(text, is_digit);
  const bool is_starred = text.starts_with('*');
  if (is_starred) text.remove_prefix(1);
  if (digits.empty() ||
      !(text.empty() || (is_one_of(text.front(), "+-") && all_digits(text.substr(1))))) {
    throw InputError{"its grid's sides are not whole numbers"};
  }
  return {parse_integer(digits).value_or(0), is_starred, parse_integer(text).value_or(0)};
}

void check_sides(const Grid& grid, const WrittenSide& across, const WrittenSide& down) {
  const std::string name{kGridNames[static_cast<std::size_t>(grid.edge)]};
  const auto refuse_if = [](bool is_wrong, const std::string& cause) {
    if (is_wrong) throw InputError{cause};
  };
  const bool is_klein = grid.edge == Grid::Edge::kKlein;
  const bool is_shifted = across.shift != 0 || down.shift != 0;
  refuse_if((across.is_starred || down.is_starred) && !is_klein,
            "only a Klein bottle takes a star");
  refuse_if(across.is_starred && down.is_starred,
            "a Klein bottle has one star; for two twists, use a cross-surface");
  refuse_if(is_shifted && !is_klein && grid.edge != Grid::Edge::kWraps,
            "a " + name + " takes no shift");
  refuse_if(across.shift != 0 && down.shift != 0, "only one side of a grid can be shifted");
  refuse_if(is_klein && (across.is_starred ? down : across).shift != 0,
            "only the starred side of a Klein bottle takes a shift");
  refuse_if(is_shifted && !grid.is_finite(), "a shifted grid can't be infinite");
  refuse_if(grid.is_twisted() && !grid.is_finite(), "a " + name + " can't be infinite");
  refuse_if(grid.edge == Grid::Edge::kSphere && grid.width != grid.height, "a sphere is square");
}

}  // namespace

Grid Grid::parse(std::string_view text) {
  const std::size_t kind =
      lower_case(kGridLetters).find(text.empty() ? ' ' : to_lower(text.front()));
  if (kind == std::string::npos) {
    throw InputError{
        "its grid is of no known kind; the grids are :T (torus), :P (dead border), :K (Klein "
        "bottle), :C (cross-surface) and :S (sphere)"};
  }
  text.remove_prefix(1);
  const std::size_t comma = text.find(',');
  const WrittenSide across = read_side(text.substr(0, comma));
  const WrittenSide down = comma == std::string_view::npos ? WrittenSide{across.length}
                                                           : read_side(text.substr(comma + 1));
  Grid grid{static_cast<Edge>(kind), across.length, down.length};
  check_sides(grid, across, down);
  const WrittenSide& special = across.is_starred || across.shift != 0 ? across : down;
  if (special.shift != 0) grid.shift = abs(special.shift) % special.length * special.shift.sign();
  if (grid.edge == Edge::kKlein) grid.shift = grid.shift != 0 && !special.length.bit(0) ? 1 : 0;
  grid.is_along_x = across.is_starred || (across.shift != 0 && grid.shift != 0);
  return grid;
}

std::string Grid::suffix() const {
  if (is_plane()) return {};
  std::string start =
      std::string{':', kGridLetters[static_cast<std::size_t>(edge)]} + width.to_string();
  if (edge == Edge::kSphere) return start;
  std::string special = edge == Edge::kKlein ? "*" : "";
  if (shift != 0) special += (shift > 0 ? "+" : "") + shift.to_string();
  return start + (is_along_x ? special : "") + "," + height.to_string() +
         (is_along_x ? "" : special);
}

std::string Grid::describe() const {
  if (is_plane()) return "plane";
  const auto side = [](const BigInt& cells) { return cells == 0 ? "∞" : cells.to_string(); };
  return side(width) + "x" + side(height) + (shift != 0 ? " shifted " : " ") +
         std::string{kGridNames[static_cast<std::size_t>(edge)]};
}

Grid Grid::turned(Symmetry symmetry) const {
  Grid grid = *this;
  if (symmetry.swap_axes) {
    std::swap(grid.width, grid.height);
    grid.is_along_x = !is_along_x && (edge == Edge::kKlein || shift != 0);
  }
  if (is_torus() && symmetry.flip_x != symmetry.flip_y) grid.shift = -shift;
  return grid;
}

Box Grid::area(const Box& span) const {
  const Point first = corner();
  return {width == 0 ? span.x : first.x, height == 0 ? span.y : first.y,
          width == 0 ? span.width : width, height == 0 ? span.height : height};
}

BigInt Grid::clearance(const Box& box, const BigInt& most) const {
  const Box all = area(box.grown(most));
  return std::min(
      {most, box.x - all.x, box.y - all.y, all.right() - box.right(), all.bottom() - box.bottom()});
}

std::optional<Point> Grid::seen_at(const Point& place) const {
  if (holds(box_around(place, 0))) return place;
  if (edge == Edge::kDead) return std::nullopt;
  auto [x, y] = place - corner();
  const BigInt across = width == 0 ? 0 : x / width;
  const BigInt down = height == 0 ? 0 : y / height;
  if ((edge == Edge::kCross || edge == Edge::kSphere) && across != 0 && down != 0) {
    return place - Point{across, down};
  }
  if (edge == Edge::kSphere) return corner() + Point{y - down, x - across};
  const auto joined = [&](const BigInt& along, const BigInt& side, const BigInt& crossings,
                          bool is_special) {
    if (edge == Edge::kWraps) return is_special ? along + shift * crossings : along;
    return crossings != 0 && (is_special || edge == Edge::kCross) ? side - 1 - shift - along
                                                                  : along;
  };
  x = joined(x, width, down, is_along_x);
  y = joined(y, height, across, !is_along_x);
  return corner() + Point{width == 0 ? x : x % width, height == 0 ? y : y % height};
}

// A cell is a neighbour of its neighbours, so it shows next to each of those that it sees outside.
std::vector<Point> Grid::ghosts_of(const Point& cell) const {
  std::vector<Point> ghosts;
  const auto is_outside = [&](const Point& place) { return !holds(box_around(place, 0)); };
  for (const auto [dx, dy] : kNeighbours) {
    const Point beside = cell + Point{dx, dy};
    const std::optional<Point> seen = is_outside(beside) ? seen_at(beside) : std::nullopt;
    if (!seen) continue;
    for (const auto [back_x, back_y] : kNeighbours) {
      Point place = *seen + Point{back_x, back_y};
      if (is_outside(place) && seen_at(place) == cell && std::ranges::count(ghosts, place) == 0) {
        ghosts.push_back(std::move(place));
      }
    }
  }
  return ghosts;
}

}  // namespace lifefate

#include "engine/rules/grid.hpp"

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

[[noreturn]] void refuse_grid(const std::string& what) {
  throw InputError{what + "; the grids are :Tw,h (torus) and :Pw,h (dead border)"};
}

}  // namespace

Grid Grid::parse(std::string_view text) {
  const char kind = text.empty() ? ' ' : to_lower(text.front());
  if (kind == 'k') refuse_grid("its grid is a Klein bottle");
  if (kind == 'c') refuse_grid("its grid is a cross-surface");
  if (kind == 's') refuse_grid("its grid is a sphere");
  if (kind != 't' && kind != 'p') refuse_grid("its grid is of no known kind");
  text.remove_prefix(1);
  if (kind == 't' && text.find_first_of("+-", 1) != std::string_view::npos) {
    refuse_grid("its grid is a shifted torus");
  }

  const auto side = [](std::string_view digits) {
    if (!all_digits(digits)) refuse_grid("its grid's sides are not whole numbers");
    return parse_integer(digits).value_or(0);
  };
  const std::size_t comma = text.find(',');
  return {kind == 't' ? Edge::kWraps : Edge::kDead, side(text.substr(0, comma)),
          side(comma == std::string_view::npos ? text : text.substr(comma + 1))};
}

std::string Grid::suffix() const {
  if (is_plane()) return {};
  return (is_torus() ? ":T" : ":P") + width.to_string() + "," + height.to_string();
}

std::string Grid::describe() const {
  if (is_plane()) return "plane";
  const auto side = [](const BigInt& cells) { return cells == 0 ? "∞" : cells.to_string(); };
  return side(width) + "x" + side(height) + (is_torus() ? " torus" : " box");
}

Box Grid::area(const Box& span) const {
  const Point first = corner();
  return {width == 0 ? span.x : first.x, height == 0 ? span.y : first.y,
          width == 0 ? span.width : width, height == 0 ? span.height : height};
}

}  // namespace lifefate

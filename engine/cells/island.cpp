#include "engine/cells/island.hpp"

namespace lifefate {

void Island::append_to(Strips& strips, int dx, int dy) const {
  for (const std::uint64_t bits : rows) strips.push_back({x + dx, y + dy++, bits});
}

std::optional<Island> united(const Island& a, const Island& b) {
  const auto [left, top, right, bottom] = a.box().joined(b.box());
  if (std::max(right - left, bottom - top) > Island::kLongestSide) return std::nullopt;
  Island both{left, top, right - left, Island::Rows(static_cast<std::size_t>(bottom - top))};
  for (const Island* const part : {&a, &b}) {
    auto row = both.rows.begin() + (part->y - top);
    for (const std::uint64_t bits : part->rows) *row++ |= bits << (part->x - left);
  }
  return both;
}

bool touch(const Island& a, const Island& b, int dx, int dy, int distance) {
  const Rect first = a.box();
  const Rect second = b.box().shifted(dx, dy);
  if (first.gap_to(second) >= distance) return false;
  // Bit 0 stands `distance` cells left of `a`.
  const int shift = second.left - first.left + distance;
  for (int y = second.top; y < second.bottom; ++y) {
    std::uint64_t near = 0;
    for (int other = std::max(y - distance, first.top);
         other < std::min(y + distance + 1, first.bottom); ++other) {
      near |= a.rows[static_cast<std::size_t>(other - first.top)];
    }
    for (int step = 0; step < distance; ++step) near |= near << 1U | near << 2U;
    const std::uint64_t bits = b.rows[static_cast<std::size_t>(y - second.top)];
    if ((near & (shift >= 0 ? bits << shift : bits >> -shift)) != 0) return true;
  }
  return false;
}

}  // namespace lifefate

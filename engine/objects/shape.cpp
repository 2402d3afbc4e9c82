#include "engine/objects/shape.hpp"

#include <utility>

namespace lifefate {

std::pair<Cell, Cell> corners_of(const Shape& shape) {
  const auto [left, right] = std::ranges::minmax_element(shape, {}, &Cell::x);
  return {{left->x, shape.front().y}, {right->x, shape.back().y}};
}

Cell normalise(Shape& shape) {
  const Cell corner = corners_of(shape).first;
  for (Cell& cell : shape) cell = {cell.x - corner.x, cell.y - corner.y};
  return corner;
}

ShapeStepper::ShapeStepper(const Rule& rule)
    : reach_{rule.reach()},
      touching_distance_{rule.touching_distance()},
      time_unit_{rule.time_unit()} {
  for (unsigned block = 0; block < kBlocks; ++block) {
    lives_[0][block] = rule.next_of_block(block, false);
    if (rule.alternates()) lives_[1][block] = rule.next_of_block(block, true);
  }
  if (!rule.alternates()) lives_[1] = lives_[0];
  // For each cell, the blocks in which it is dead.
  static const auto lacking = [] {
    std::array<std::bitset<kBlocks>, 9> sets;
    for (unsigned block = 0; block < kBlocks; ++block) {
      for (std::size_t cell = 0; cell < sets.size(); ++cell)
        sets[cell][block] = (block >> cell & 1U) == 0;
    }
    return sets;
  }();
  for (std::size_t parity = 0; parity < 2; ++parity) {
    std::bitset<kBlocks> holds_parents = lives_[parity];
    for (std::size_t cell = 0; cell < lacking.size(); ++cell)
      holds_parents |= (holds_parents & lacking[cell]) << (1U << cell);
    is_crowded_[parity] = holds_parents & lacking[4] & ~lives_[parity];
  }
  for (unsigned cell = 1; cell < kBlocks; cell *= 2) {
    if ((ring_of_block(cell) & ring_of(rule.neighbourhood())) != 0) seen_ |= cell;
  }
}

Shape ShapeStepper::step(const Shape& shape, std::int64_t time) const {
  Shape next;
  next.reserve(shape.size() + 8);
  constexpr std::int64_t kNone = std::numeric_limits<std::int64_t>::max();
  constexpr unsigned kTwoLeftColumns = 0b011'011'011;
  // The cells of rows y - 1, y and y + 1 lie between these.
  std::array<std::size_t, 4> starts{};
  for (std::int64_t y = 0; starts[1] < shape.size(); ++y) {
    if (starts[1] == starts[3]) y = shape[starts[3]].y - 1;
    starts = {starts[1], starts[2], starts[3], starts[3]};
    while (starts[3] < shape.size() && shape[starts[3]].y == y + 1) ++starts[3];
    std::array<std::size_t, 3> unseen{starts[0], starts[1], starts[2]};
    const auto column_of = [&](std::size_t row) {
      return unseen[row] < starts[row + 1] ? shape[unseen[row]].x : kNone;
    };
    unsigned block = 0;
    for (std::int64_t column = 0;; ++column) {
      block = block >> 1U & kTwoLeftColumns;
      if (block == 0) column = std::min({column_of(0), column_of(1), column_of(2)});
      if (column == kNone) break;
      for (std::size_t row = 0; row < 3; ++row) {
        const unsigned is_alive = column_of(row) == column ? 1 : 0;
        unseen[row] += is_alive;
        block |= is_alive << (3 * row + 2);
      }
      if (lives(block, time)) next.push_back({column - 1, y});
    }
  }
  return next;
}

std::optional<Orbit> ShapeStepper::find_orbit(const Shape& shape, std::int64_t most,
                                              const Budget& budget) const {
  BudgetTicker ticker{budget};
  Shape phase = shape;
  Cell displacement{};
  std::size_t listed = 0;
  for (std::int64_t period = 1; period <= most; ++period) {
    ticker.tick(phase.size());
    Shape next = step(phase, period - 1);
    listed += next.size();
    if (next.empty() || listed > kMostCellPhases) break;
    const Cell moved = normalise(next);
    displacement = {displacement.x + moved.x, displacement.y + moved.y};
    if (next == shape && period % time_unit_ == 0) return Orbit{period, displacement};
    if (next == phase && time_unit_ == 1) break;
    phase = std::move(next);
  }
  return std::nullopt;
}

}  // namespace lifefate

#include "engine/cells/wechsler.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/cells/cells_builder.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

constexpr std::string_view kCodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t kStripRows = 5;
constexpr std::int64_t kShortestLongGap = 4;
constexpr std::int64_t kLongestGap = 39;

void append_gap(std::string& code, std::int64_t columns) {
  for (; columns > kLongestGap; columns -= kLongestGap) code += "yz";
  if (columns >= kShortestLongGap) {
    code += 'y';
    code += kCodeDigits[static_cast<std::size_t>(columns - kShortestLongGap)];
  } else if (columns > 0) {
    code += std::string_view{"0wx"}[static_cast<std::size_t>(columns - 1)];
  }
}

std::size_t length_of_gap(std::size_t columns) {
  constexpr auto kLongest = static_cast<std::size_t>(kLongestGap);
  const std::size_t whole = columns > kLongest ? (columns - 1) / kLongest : 0;
  const std::size_t rest = columns - whole * kLongest;
  return 2 * whole + (rest > 0 ? 1 : 0) + (rest >= kShortestLongGap ? 1 : 0);
}

std::size_t digit_value(char digit) {
  const std::size_t value = kCodeDigits.find(digit);
  if (value == std::string_view::npos) {
    throw InputError{"unexpected " + excerpt({&digit, 1}) + " in the apgcode"};
  }
  return value;
}

}  // namespace

std::vector<Cell> list_cells(const Cells& cells, const Budget& budget) {
  std::vector<Cell> list;
  for_each_run(cells.shifted(-cells.box().corner()), budget,
               [&](const Point& start, std::int64_t length) {
                 for (std::int64_t i = 0; i < length; ++i) {
                   list.push_back({start.x.to_int64() + i, start.y.to_int64()});
                 }
               });
  return list;
}

std::string encode_wechsler(std::span<const Cell> cells, Symmetry symmetry) {
  if (cells.empty()) return "0";
  std::vector<Cell> turned;
  turned.reserve(cells.size());
  Cell least{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::max()};
  for (auto [x, y] : cells) {
    if (symmetry.swap_axes) std::swap(x, y);
    turned.push_back({symmetry.flip_x ? -x : x, symmetry.flip_y ? -y : y});
    least = {std::min(least.x, turned.back().x), std::min(least.y, turned.back().y)};
  }
  for (Cell& cell : turned) cell = {cell.x - least.x, cell.y - least.y};
  const auto column_of = [](const Cell& cell) { return std::pair{cell.y / kStripRows, cell.x}; };
  std::ranges::sort(turned, {}, column_of);

  std::string code;
  std::int64_t strip = 0;
  std::int64_t x = 0;
  for (auto cell = turned.begin(); cell != turned.end();) {
    const auto column = column_of(*cell);
    for (; strip < column.first; ++strip, x = 0) code += 'z';
    append_gap(code, column.second - x);
    std::size_t bits = 0;
    for (; cell != turned.end() && column_of(*cell) == column; ++cell) {
      bits |= std::size_t{1} << cell->y % kStripRows;
    }
    code += kCodeDigits[bits];
    x = column.second + 1;
  }
  return code;
}

std::array<std::size_t, 2> least_wechsler_lengths(std::span<const Cell> cells, const Cell& size,
                                                  std::size_t most, bool swap_axes, bool flip_y) {
  const auto width = static_cast<std::size_t>(swap_axes ? size.y : size.x);
  const auto height = static_cast<std::size_t>(swap_axes ? size.x : size.y);
  const std::size_t strips = (height + kStripRows - 1) / kStripRows;
  const std::size_t words = width / 64 + 1;
  if (words > 32 * cells.size() / strips) return {};
  std::vector<std::uint64_t> occupied(strips * words);
  for (const Cell& cell : cells) {
    const auto x = static_cast<std::size_t>(swap_axes ? cell.y : cell.x);
    const auto y = static_cast<std::size_t>(swap_axes ? cell.x : cell.y);
    occupied[(flip_y ? height - 1 - y : y) / kStripRows * words + x / 64] |= std::uint64_t{1}
                                                                             << x % 64;
  }
  std::array<std::size_t, 2> lengths{strips - 1, strips - 1};
  for (std::size_t strip = 0; strip < strips && std::min(lengths[0], lengths[1]) <= most; ++strip) {
    std::size_t end = 0;  // Of the columns so far.
    std::size_t inner = 0;
    for (std::size_t word = 0; word < words; ++word) {
      for (std::uint64_t bits = occupied[strip * words + word]; bits != 0; bits &= bits - 1) {
        const std::size_t x = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
        (end == 0 ? lengths[0] : inner) += length_of_gap(x - end);
        ++inner;
        end = x + 1;
      }
    }
    lengths[0] += inner;
    lengths[1] += end == 0 ? 0 : inner + length_of_gap(width - end);
  }
  return lengths;
}

Cells decode_wechsler(std::string_view code, const Budget& budget) {
  CellsBuilder builder{budget};
  BudgetTicker ticker{budget};
  std::size_t x = 0;
  std::int64_t top = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    ticker.tick();
    if (code[i] == 'z') {
      x = 0;
      top += kStripRows;
    } else if (code[i] == 'y') {
      if (++i == code.size()) throw InputError{"the apgcode ends in the middle of a gap"};
      x += digit_value(code[i]) + kShortestLongGap;
    } else if (code[i] == 'w' || code[i] == 'x') {
      x += code[i] == 'w' ? 2U : 3U;
    } else {
      const std::size_t bits = digit_value(code[i]);
      for (std::int64_t row = 0; row < kStripRows; ++row) {
        if ((bits >> row & 1U) != 0) builder.add({x, top + row});
      }
      ++x;
    }
  }
  return builder.finish();
}

}  // namespace lifefate

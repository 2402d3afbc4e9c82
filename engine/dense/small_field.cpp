#include "engine/dense/small_field.hpp"

#include <bit>
#include <limits>

#include "engine/platform/hashing.hpp"

namespace lifefate {
namespace {

constexpr std::uint32_t kWordMask = (1U << Sheet::kWordCells) - 1;

std::size_t as_index(int number) { return static_cast<std::size_t>(number); }

template <class SomeSheet>
auto& word_at(SomeSheet& sheet, int column, int y) {
  return sheet.words[as_index(column)][as_index(y) % Sheet::kLaneRows]
                    [as_index(y) / Sheet::kLaneRows + Sheet::kMargin];
}

std::uint32_t columns_of_lane(const Sheet& sheet, int column, int lane) {
  const auto& rows = sheet.words[as_index(column)];
  const std::size_t index = as_index(lane) + Sheet::kMargin;
  return rows[0][index] | rows[1][index] | rows[2][index] | rows[3][index];
}

// One of the live cells of a lane that are in `mask`.
SmallField::Place cell_in_lane(const Sheet& sheet, int column, int lane, std::uint32_t mask) {
  int y = lane * Sheet::kLaneRows;
  while ((word_at(sheet, column, y) & mask) == 0) ++y;
  return {column * Sheet::kWordCells + std::countr_zero(word_at(sheet, column, y) & mask), y};
}

// Calls `visit(column, first, lanes)` for each band of a column that has lanes in `set`. Bit i of
// `lanes` is lane `first` + i.
template <class SomeLanes, class Visit>
void for_each_band(SomeLanes& set, const Visit& visit) {
  for (std::size_t band = 0; band < Sheet::kBands; ++band) {
    for (std::uint64_t columns = set.columns[band]; columns != 0; columns &= columns - 1) {
      const int column = std::countr_zero(columns);
      visit(column, static_cast<int>(band) * Sheet::kBandLanes, set.lanes[band][as_index(column)]);
    }
  }
}

int highest_bit(std::uint64_t bits) { return 63 - std::countl_zero(bits); }

// The live cell furthest west or east in a column that has one.
SmallField::Place outermost_in_column(const Sheet& sheet, int column, bool is_east) {
  constexpr int kLaneBits = 16;
  int best = 0;
  for (std::size_t band = 0; band < Sheet::kBands; ++band) {
    for (std::uint64_t lanes = sheet.used.lanes[band][as_index(column)]; lanes != 0;
         lanes &= lanes - 1) {
      const int lane = static_cast<int>(band) * Sheet::kBandLanes + std::countr_zero(lanes);
      const std::uint32_t cells = columns_of_lane(sheet, column, lane);
      const int reach = 32 - (is_east ? std::countl_zero(cells) : std::countr_zero(cells));
      best = std::max(best, reach << kLaneBits | lane);
    }
  }
  const int reach = best >> kLaneBits;
  return cell_in_lane(sheet, column, best % (1 << kLaneBits),
                      1U << (is_east ? reach - 1 : 32 - reach));
}

}  // namespace

void SmallField::clear() {
  for (Sheet& sheet : sheets_[0]) {
    for_each_band(sheet.used, [&](int column, int first, std::uint64_t& lanes) {
      if (lanes == 0) return;
      const int top = std::countr_zero(lanes);
      const int count = highest_bit(std::exchange(lanes, 0)) - top + 1;
      for (auto& row : sheet.words[as_index(column)]) {
        std::fill_n(&row[as_index(first + top) + Sheet::kMargin], count, 0);
      }
    });
    for_each_band(sheet.stale, [](int, int, std::uint64_t& lanes) { lanes = 0; });
    sheet.used.columns = sheet.stale.columns = {};
  }
  is_extent_known_ = false;
}

void SmallField::flip_cells(int x, int y, std::uint64_t bits) {
  int column = x / Sheet::kWordCells;
  const int offset = x % Sheet::kWordCells;
  word_at(now(), column, y) ^= static_cast<std::uint32_t>(bits << offset) & kWordMask;
  for (std::uint64_t rest = bits >> (Sheet::kWordCells - offset); rest != 0;
       rest >>= Sheet::kWordCells) {
    word_at(now(), ++column, y) ^= static_cast<std::uint32_t>(rest) & kWordMask;
  }
}

void SmallField::wake(std::size_t column, std::size_t lane) {
  const std::size_t band = lane / Sheet::kBandLanes;
  const std::uint64_t bit = std::uint64_t{1} << lane % Sheet::kBandLanes;
  now().used.add(band, column, bit);
  now().stale.add(band, column, bit);
  sheets_[0][1].stale.add_around(band, column - 1, bit);
  sheets_[0][1].stale.add_around(band, column, bit);
}

void SmallField::save(std::vector<Lane>& lanes) const {
  for_each_band(now().used, [&](int column, int first, std::uint64_t used) {
    for (; used != 0; used &= used - 1) {
      const int lane = first + std::countr_zero(used);
      if (columns_of_lane(now(), column, lane) == 0) continue;
      const auto word = [&](int row) {
        return word_at(now(), column, lane * Sheet::kLaneRows + row);
      };
      lanes.push_back({column, lane, {word(0), word(1), word(2), word(3)}});
    }
  });
}

void SmallField::restore(std::span<const Lane> lanes) {
  clear();
  for (const auto& [column, lane, words] : lanes) {
    for (int y = lane * Sheet::kLaneRows; const std::uint32_t word : words)
      word_at(now(), column, y++) = word;
    wake(as_index(column), as_index(lane));
  }
}

bool SmallField::toggle(const Bitmap& bitmap, int dx, int dy) {
  const auto [x, top, right, bottom] = bitmap.box().shifted(dx, dy);
  if (x < Sheet::kWordCells || x >= kWidth - Sheet::kWordCells - 64 || top < Sheet::kLaneRows ||
      bottom > kHeight - Sheet::kLaneRows) {
    return false;
  }
  for (int y = top; y < bottom; ++y) {
    const std::uint64_t bits = bitmap.rows[as_index(y - top)];
    if (bits == 0) continue;
    flip_cells(x, y, bits);
    const std::size_t last = as_index(x + highest_bit(bits)) / Sheet::kWordCells;
    for (std::size_t column = as_index(x) / Sheet::kWordCells; column <= last; ++column)
      wake(column, as_index(y) / Sheet::kLaneRows);
  }
  is_extent_known_ = false;
  return true;
}

bool SmallField::advance(int generations) {
  is_extent_known_ = false;
  return kernel_.step_sheets(sheets_[0], generations);
}

const std::optional<SmallField::Extent>& SmallField::extent() {
  if (!std::exchange(is_extent_known_, true)) extent_ = measure_extent();
  return extent_;
}

// It drops the empty lanes at the ends of each band, so the next call is quicker.
std::optional<SmallField::Extent> SmallField::measure_extent() {
  Sheet& sheet = now();
  // A lane and its column in one number, so that the least and the greatest need no branch.
  int top = std::numeric_limits<int>::max();
  int bottom = 0;
  std::uint64_t columns = 0;
  for_each_band(sheet.used, [&](int column, int first, std::uint64_t& lanes) {
    while (lanes != 0 && columns_of_lane(sheet, column, first + std::countr_zero(lanes)) == 0) {
      lanes &= lanes - 1;
    }
    if (lanes == 0) {
      sheet.used.columns[as_index(first) / Sheet::kBandLanes] ^= std::uint64_t{1} << column;
      return;
    }
    while (columns_of_lane(sheet, column, first + highest_bit(lanes)) == 0) {
      lanes ^= std::bit_floor(lanes);
    }
    columns |= std::uint64_t{1} << column;
    top = std::min(top, (first + std::countr_zero(lanes)) * Sheet::kColumns + column);
    bottom = std::max(bottom, (first + highest_bit(lanes)) * Sheet::kColumns + column);
  });
  if (columns == 0) return std::nullopt;
  const auto cell_of = [&](int lane_and_column) {
    return cell_in_lane(sheet, lane_and_column % Sheet::kColumns, lane_and_column / Sheet::kColumns,
                        kWordMask);
  };
  const Place west = outermost_in_column(sheet, std::countr_zero(columns), false);
  const Place east = outermost_in_column(sheet, highest_bit(columns), true);
  return Extent{{west.x, top / Sheet::kColumns * Sheet::kLaneRows, east.x + 1,
                 (bottom / Sheet::kColumns + 1) * Sheet::kLaneRows},
                {west, cell_of(top), east, cell_of(bottom)}};
}

int SmallField::population() const {
  int population = 0;
  for_each_band(now().used, [&](int column, int first, std::uint64_t lanes) {
    for (; lanes != 0; lanes &= lanes - 1) {
      const int top = (first + std::countr_zero(lanes)) * Sheet::kLaneRows;
      for (int y = top; y < top + Sheet::kLaneRows; y += 2) {
        population += std::popcount(std::uint64_t{word_at(now(), column, y)} << 32U |
                                    word_at(now(), column, y + 1));
      }
    }
  });
  return population;
}

SmallField::Activity SmallField::activity() const {
  Activity activity;
  for_each_band(sheets_[0][1].stale, [&](int column, int first, std::uint64_t lanes) {
    if (lanes == 0) return;
    activity.awake_lanes += std::popcount(lanes);
    // The lane after the first is one that changed, in one of the two columns that this is made of.
    const int lane = first + std::countr_zero(lanes) + 1;
    const int next_column = std::min(column + 1, Sheet::kColumns - 1);
    const std::uint64_t cells = std::uint64_t{columns_of_lane(now(), column, lane)} << 32U |
                                columns_of_lane(now(), next_column, lane);
    activity.signature = mix(activity.signature + as_index(column) + cells, lanes);
  });
  return activity;
}

bool SmallField::is_awake_at(const Place& place) const {
  const std::size_t lane = as_index(place.y) / Sheet::kLaneRows;
  const std::size_t column = as_index(place.x - Sheet::kWordCells / 2) / Sheet::kWordCells;
  const std::uint64_t lanes = sheets_[0][1].stale.lanes[lane / Sheet::kBandLanes][column];
  return (lanes >> lane % Sheet::kBandLanes & 1U) != 0;
}

// It floods a window of 64×64 cells around the seed, and gives up within reach of its sides.
std::optional<Bitmap> SmallField::island_at(const Place& seed, int most_rows) const {
  constexpr int kSide = 64;
  constexpr int kBeside = (kSide - Sheet::kWordCells) / 2;
  constexpr std::uint64_t kRim = 3U | std::uint64_t{3} << (kSide - 2U);
  const int column = seed.x / Sheet::kWordCells;
  const int left = column * Sheet::kWordCells - kBeside;
  const int top = seed.y - kSide / 2;
  if (top < 0 || top + kSide > kHeight) return std::nullopt;
  const auto cells_in_row = [&](std::size_t row) {
    const int y = top + static_cast<int>(row);
    return word_at(now(), column - 1, y) >> (Sheet::kWordCells - kBeside) |
           std::uint64_t{word_at(now(), column, y)} << kBeside |
           std::uint64_t{word_at(now(), column + 1, y)} << (kBeside + Sheet::kWordCells);
  };
  std::array<std::uint64_t, kSide> found{};
  std::size_t first = kSide / 2;
  std::size_t last = first;
  std::uint64_t columns = found[first] = std::uint64_t{1} << (seed.x - left);
  if ((cells_in_row(first) & columns) == 0) return std::nullopt;
  for (std::uint64_t added = 1; added != 0;) {
    added = 0;
    for (std::size_t row = first - 2; row <= last + 2; ++row) {
      if (row < 2 || row >= kSide - 2) return std::nullopt;
      std::uint64_t near =
          found[row - 2] | found[row - 1] | found[row] | found[row + 1] | found[row + 2];
      near |= near << 1U | near >> 1U;
      near = (near | near << 1U | near >> 1U) & cells_in_row(row);
      added |= near ^ std::exchange(found[row], near);
      first = near != 0 ? std::min(first, row) : first;
      last = near != 0 ? std::max(last, row) : last;
    }
    columns |= added;
    if ((columns & kRim) != 0 || last - first >= as_index(most_rows)) return std::nullopt;
  }
  const int margin = std::countr_zero(columns);
  Bitmap island{left + margin, top + static_cast<int>(first), highest_bit(columns) - margin + 1};
  island.rows.reserve(last - first + 1);
  for (std::size_t row = first; row <= last; ++row) island.rows.push_back(found[row] >> margin);
  return island;
}

// Each is taken out as it is found, and all are put back.
bool SmallField::list_islands(std::vector<Bitmap>& islands) {
  const auto flip = [&](const Bitmap& island) {
    int y = island.y;
    for (const std::uint64_t bits : island.rows) flip_cells(island.x, y++, bits);
  };
  islands.clear();
  bool all_fit = true;
  for_each_band(now().used, [&](int column, int first, std::uint64_t lanes) {
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = first + std::countr_zero(lanes);
      while (all_fit && columns_of_lane(now(), column, lane) != 0) {
        std::optional<Bitmap> island =
            island_at(cell_in_lane(now(), column, lane, kWordMask), Bitmap::kLongestSide);
        all_fit = island.has_value();
        if (island) flip(islands.emplace_back(std::move(*island)));
      }
    }
  });
  std::ranges::for_each(islands, flip);
  return all_fit;
}

}  // namespace lifefate

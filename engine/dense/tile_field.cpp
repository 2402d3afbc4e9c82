#include "engine/dense/tile_field.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/cells/cells_builder.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kTilesPerThread = 48;  // Fewer are done before another thread has started.
constexpr std::size_t kTilesAtOnce = 16;
constexpr unsigned kAllCorners = 0b1111;
constexpr unsigned kSampled = 0b10000;

// A leaf is 2×2 blocks, and a tile 3×3.
constexpr std::int64_t kBlockSide = 16;

// Where partner `i` lies. On the second lattice the partners lie the other way.
std::pair<std::int64_t, std::int64_t> partner_place(std::pair<std::int64_t, std::int64_t> place,
                                                    std::size_t lattice, unsigned i) {
  const std::int64_t sign = lattice == 0 ? 1 : -1;
  return {place.first + sign * (i % 2), place.second + sign * (i / 2)};
}

bool is_empty(const Tile& tile) {
  std::uint64_t any = 0;
  for (const std::uint64_t word : tile.words) any |= word;
  return any == 0;
}

// The part of a tile that falls in the leaf whose top-left cell is (x, y) from the tile's.
Leaf part_in_leaf(const Tile& tile, std::int64_t x, std::int64_t y) {
  Leaf leaf;
  const std::int64_t shift = x + kTileGenerations;
  for (std::int64_t row = std::max<std::int64_t>(-y, 0);
       row < std::min<std::int64_t>(kTileSide - y, kLeafSide); ++row) {
    const std::uint64_t cells = tile.row(static_cast<std::size_t>(y + row));
    leaf.rows[static_cast<std::size_t>(row)] =
        static_cast<std::uint32_t>(shift < 0 ? cells << -shift : cells >> shift);
  }
  return leaf;
}

}  // namespace

TileField::TileField(const Cells& cells, const Kernel& kernel, Workers& workers,
                     const Budget& budget)
    : kernel_{kernel}, workers_{workers}, centre_{cells.centre()}, links_(1), places_(1) {
  reserve(16, budget);
  tiles_[0][0] = tiles_[1][0] = Tile{};
  for_each_leaf(cells.shifted(-centre_), budget, [&](const Point& corner, const Leaf& leaf) {
    reserve(9, budget);
    add_leaf(corner, leaf);
  });
  sites_after_drop_ = sites();
}

void TileField::add_leaf(const Point& corner, const Leaf& leaf) {
  for (const std::size_t block : {0U, 1U, 2U, 3U}) {
    const std::size_t left = block % 2 * kBlockSide;
    const auto rows = std::span{leaf.rows}.subspan(block / 2 * kBlockSide, kBlockSide);
    if (std::ranges::none_of(rows, [&](std::uint32_t row) { return (row >> left & 0xFFFFU) != 0; }))
      continue;
    const Point place = corner + Point{left, block / 2 * kBlockSide};
    const std::uint32_t site =
        site_at({(place.x / kTileSide).to_int64(), (place.y / kTileSide).to_int64()});
    const std::int64_t x = (place.x % kTileSide).to_int64() + kTileGenerations;
    auto y = static_cast<std::size_t>((place.y % kTileSide).to_int64());
    for (const std::uint32_t row : rows)
      tiles_[0][site].row(y++) |= std::uint64_t{row >> left & 0xFFFFU} << x;
    wake_dependants(site, kAllCorners);
  }
}

void TileField::reserve(std::size_t added, const Budget& budget) {
  if (sites() + added <= tiles_[0].size()) return;
  if (sites() + added > std::numeric_limits<std::int32_t>::max()) budget.throw_out_of_memory();
  const std::size_t capacity = 2 * (sites() + added);
  for (auto* const list : {&awake_, &stepped_, &woken_in_}) list->resize(capacity);
  changed_corners_.resize(capacity);
  for (PageArray<Tile>& tiles : tiles_) tiles.resize(capacity);
  links_.reserve(capacity);
  places_.reserve(capacity);
}

std::uint32_t TileField::site_at(const Place& place) {
  const auto [entry, is_new] = numbers_.try_emplace(place, static_cast<std::uint32_t>(sites()));
  const std::uint32_t site = entry->second;
  if (!is_new) return site;
  places_.push_back(place);
  links_.push_back({{{site}, {site}}});
  woken_in_[site] = steps_;
  for (std::size_t lattice = 0; lattice < 2; ++lattice) {
    tiles_[lattice][site] = Tile{};
    for (unsigned i = 1; i < 4; ++i) {
      const auto partner = numbers_.find(partner_place(place, lattice, i));
      if (partner == numbers_.end()) continue;
      links_[site][lattice][i] = partner->second;
      links_[partner->second][1 - lattice][i] = site;
    }
  }
  return site;
}

// Wakes the sites whose next tiles are centred on these corners of this site's current tile.
void TileField::wake_dependants(std::uint32_t site, unsigned corners) {
  const std::size_t other = 1 - steps_ % 2;
  // Which corners changed is as good as random, so nothing here branches on it.
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned wakes = corners >> (other == 0 ? i : 3 - i) & 1U;
    std::uint32_t partner = links_[site][other][i];
    if (partner < wakes) partner = site_at(partner_place(places_[site], other, i));
    std::uint32_t& woken_in = woken_in_[partner];
    const std::uint32_t is_new = wakes & (woken_in != steps_ + 1 ? 1U : 0U);
    woken_in += is_new * (steps_ + 1 - woken_in);
    awake_[awake_count_] = partner;
    awake_count_ += is_new;
  }
}

// Every tile with cells has its dependants, so all sites together make the whole next lattice.
void TileField::wake_all() {
  awake_count_ = sites() - 1;
  std::iota(awake_.data(), awake_.data() + awake_count_, 1U);
}

void TileField::compute(std::size_t begin, std::size_t end, int generations, bool is_metered,
                        const Budget& budget) {
  const std::size_t lattice = steps_ % 2;
  const PageArray<Tile>& from = tiles_[lattice];
  const std::size_t turn = lattice == 0 ? 0 : 3;
  BudgetTicker ticker{budget};
  std::array<TileJob, kTilesAtOnce> jobs;
  for (; begin < end; begin += kTilesAtOnce) {
    const std::size_t count = std::min(kTilesAtOnce, end - begin);
    ticker.tick(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t site = stepped_[begin + i];
      const auto source = [&](std::size_t corner) {
        return &from[links_[site][lattice][corner ^ turn]];
      };
      jobs[i] = {source(0), source(1), source(2), source(3), &tiles_[1 - lattice][site], 0};
    }
    kernel_.step_tiles(std::span{jobs}.first(count), generations);
    for (std::size_t i = 0; i < count; ++i) {
      const unsigned corners = jobs[i].changed_corners;
      const bool is_sampled =
          is_metered && corners != 0 && NoveltyMeter::samples(jobs[i].middle->words);
      changed_corners_[begin + i] =
          static_cast<std::uint8_t>(corners | (is_sampled ? kSampled : 0));
    }
  }
}

void TileField::step(int generations, NoveltyMeter* meter, const Budget& budget) {
  if (sites() > 2 * sites_after_drop_ + 512) drop_empty_sites();
  // A sleeping tile is right only for the number of generations that made it.
  if (std::exchange(last_generations_[steps_ % 2], generations) != generations) wake_all();
  full_steps_in_a_row_ =
      generations == kTileGenerations ? std::min(full_steps_in_a_row_ + 1, 2) : 0;

  std::swap(stepped_, awake_);
  const std::size_t count = std::exchange(awake_count_, 0);
  workers_.share(count, kTilesPerThread, [&](std::size_t begin, std::size_t end) {
    compute(begin, end, generations, meter != nullptr, budget);
  });

  ++steps_;
  BudgetTicker ticker{budget};
  for (std::size_t i = 0; i < count; ++i) {
    ticker.tick();
    reserve(3, budget);
    wake_dependants(stepped_[i], changed_corners_[i]);
    if (meter != nullptr && (changed_corners_[i] & kSampled) != 0)
      meter->add(tiles_[steps_ % 2][stepped_[i]].words);
  }
}

// Spaceships leave trails of empty sites. Those that no tile with cells can wake are dropped, and
// the rest are numbered anew, in order.
void TileField::drop_empty_sites() {
  std::vector<bool> is_needed(sites());
  const auto awake = std::span{awake_}.first(awake_count_);
  for (const std::uint32_t site : awake) is_needed[site] = true;
  for (std::uint32_t site = 1; site < sites(); ++site) {
    for (std::size_t lattice = 0; lattice < 2; ++lattice) {
      if (is_empty(tiles_[lattice][site])) continue;
      for (const std::uint32_t partner : links_[site][1 - lattice]) is_needed[partner] = true;
    }
  }
  std::vector<std::uint32_t> moved(sites());
  std::uint32_t kept = 1;
  for (std::uint32_t site = 1; site < sites(); ++site) {
    if (is_needed[site]) moved[site] = kept++;
  }
  numbers_.clear();
  for (std::uint32_t site = 1; site < sites(); ++site) {
    const std::uint32_t to = moved[site];
    if (to == 0) continue;
    for (PageArray<Tile>& tiles : tiles_) tiles[to] = tiles[site];
    places_[to] = places_[site];
    links_[to] = links_[site];
    woken_in_[to] = woken_in_[site];
    for (auto& partners : links_[to]) {
      for (std::uint32_t& partner : partners) partner = moved[partner];
    }
    numbers_.emplace(places_[to], to);
  }
  for (std::uint32_t& site : awake) site = moved[site];
  places_.resize(kept);
  links_.resize(kept);
  sites_after_drop_ = kept;
}

Cells TileField::cells(const Budget& budget) {
  if (steps_ % 2 == 1) step(0, nullptr, budget);
  CellsBuilder builder{budget};
  for (std::uint32_t site = 1; site < sites(); ++site) {
    const Tile& tile = tiles_[0][site];
    if (is_empty(tile)) continue;
    const std::int64_t left = places_[site].first * kTileSide;
    const std::int64_t top = places_[site].second * kTileSide;
    for (std::int64_t y = top >> kLeafLevel; y * kLeafSide < top + kTileSide; ++y) {
      for (std::int64_t x = left >> kLeafLevel; x * kLeafSide < left + kTileSide; ++x) {
        builder.add_part_of_leaf({x, y},
                                 part_in_leaf(tile, x * kLeafSide - left, y * kLeafSide - top));
      }
    }
  }
  return builder.finish().shifted(centre_);
}

}  // namespace lifefate

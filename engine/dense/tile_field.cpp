#include "engine/dense/tile_field.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/cells_builder.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kTilesPerThread = 48;  // Fewer are done before another thread has started.
constexpr std::size_t kTilesAtOnce = 16;

// Where a tile's partners lie on the first lattice. On the second they lie the other way.
constexpr std::array<std::pair<int, int>, 3> kPartnerOffsets{{{1, 0}, {0, 1}, {1, 1}}};

}  // namespace

TileField::TileField(const Cells& cells, const Kernel& kernel, Workers& workers, const Budget& budget)
    : kernel_{kernel}, workers_{workers}, centre_{cells.centre()}, links_(1), places_(1) {
  reserve(64, budget);
  leaves_[0][0] = leaves_[1][0] = Leaf{};
  for_each_leaf(cells.shifted(-centre_), budget, [&](const Point& corner, const Leaf& leaf) {
    reserve(4, budget);
    const std::uint32_t tile = tile_at({(corner.x >> kLeafLevel).to_int64(), (corner.y >> kLeafLevel).to_int64()});
    leaves_[0][tile] = leaf;
    wake_dependants(tile);
  });
  tiles_after_drop_ = tiles();
}

void TileField::reserve(std::size_t added, const Budget& budget) {
  if (tiles() + added <= leaves_[0].size()) return;
  if (tiles() + added > std::numeric_limits<std::int32_t>::max()) budget.throw_out_of_memory();
  for (PageArray<Leaf>& leaves : leaves_) leaves.resize(2 * (tiles() + added));
}

std::uint32_t TileField::tile_at(const Place& place) {
  const auto [entry, is_new] = numbers_.try_emplace(place, static_cast<std::uint32_t>(tiles()));
  const std::uint32_t tile = entry->second;
  if (!is_new) return tile;
  places_.push_back(place);
  links_.push_back({.partners = {}, .woken_in = steps_});
  for (std::size_t lattice = 0; lattice < 2; ++lattice) {
    leaves_[lattice][tile] = Leaf{};
    const int sign = lattice == 0 ? 1 : -1;
    for (std::size_t i = 0; i < kPartnerOffsets.size(); ++i) {
      const auto [dx, dy] = kPartnerOffsets[i];
      const auto partner = numbers_.find({place.first + sign * dx, place.second + sign * dy});
      if (partner == numbers_.end()) continue;
      links_[tile].partners[lattice][i] = partner->second;
      links_[partner->second].partners[1 - lattice][i] = tile;
    }
  }
  return tile;
}

// Wakes the four tiles whose next leaves overlap this one's current leaf.
void TileField::wake_dependants(std::uint32_t tile) {
  const auto wake = [&](std::uint32_t sleeper) {
    if (std::exchange(links_[sleeper].woken_in, steps_ + 1) != steps_ + 1) awake_.push_back(sleeper);
  };
  const std::size_t other = 1 - steps_ % 2;
  const int sign = other == 0 ? 1 : -1;
  wake(tile);
  for (std::size_t i = 0; i < kPartnerOffsets.size(); ++i) {
    const auto [dx, dy] = kPartnerOffsets[i];
    const std::uint32_t partner = links_[tile].partners[other][i];
    wake(partner != 0 ? partner : tile_at({places_[tile].first + sign * dx, places_[tile].second + sign * dy}));
  }
}

// Every leaf with cells has its dependants, so all tiles together make the whole next lattice.
void TileField::wake_all() {
  awake_.resize(tiles() - 1);
  std::iota(awake_.begin(), awake_.end(), 1U);
}

void TileField::compute(std::size_t begin, std::size_t end, int generations, const Budget& budget) {
  const std::size_t lattice = steps_ % 2;
  const PageArray<Leaf>& from = leaves_[lattice];
  PageArray<Leaf>& to = leaves_[1 - lattice];
  BudgetTicker ticker{budget};
  std::array<SquareJob, kTilesAtOnce> jobs;
  std::array<Leaf, kTilesAtOnce> middles;
  for (; begin < end; begin += kTilesAtOnce) {
    const std::size_t count = std::min(kTilesAtOnce, end - begin);
    ticker.tick(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t tile = stepped_[begin + i];
      const auto [across, vertical, diagonal] = links_[tile].partners[lattice];
      jobs[i] = lattice == 0 ? SquareJob{&from[tile], &from[across], &from[vertical], &from[diagonal], &middles[i]}
                             : SquareJob{&from[diagonal], &from[vertical], &from[across], &from[tile], &middles[i]};
      __builtin_prefetch(&to[tile].rows.front());
      __builtin_prefetch(&to[tile].rows.back());
    }
    kernel_.step_squares(std::span{jobs}.first(count), generations);
    for (std::size_t i = 0; i < count; ++i) {
      Leaf& leaf = to[stepped_[begin + i]];
      has_changed_[begin + i] = leaf == middles[i] ? 0 : 1;
      leaf = middles[i];
    }
  }
}

std::size_t TileField::bytes_for_next_step() const {
  // The index doubles now and then, and the leaves are exported in the end.
  return tiles() * 256 + awake_.size() * 64;
}

void TileField::step(int generations, NoveltyMeter* meter, const Budget& budget) {
  if (tiles() > 2 * tiles_after_drop_ + 1024) drop_empty_tiles();
  // A sleeping leaf is right only for the number of generations that made it.
  if (std::exchange(last_generations_[steps_ % 2], generations) != generations) wake_all();
  full_steps_in_a_row_ = generations == kSquareGenerations ? std::min(full_steps_in_a_row_ + 1, 2) : 0;

  std::swap(stepped_, awake_);
  awake_.clear();
  has_changed_.resize(stepped_.size());
  workers_.share(stepped_.size(), kTilesPerThread, [&](std::size_t begin, std::size_t end) {
    compute(begin, end, generations, budget);
  });

  ++steps_;
  BudgetTicker ticker{budget};
  for (std::size_t i = 0; i < stepped_.size(); ++i) {
    if (has_changed_[i] == 0) continue;
    ticker.tick();
    reserve(3, budget);
    wake_dependants(stepped_[i]);
    if (meter != nullptr) meter->add(leaves_[steps_ % 2][stepped_[i]]);
  }
}

// Spaceships leave trails of empty tiles. Those that no leaf with cells can wake are dropped, and
// the rest are numbered anew, in order.
void TileField::drop_empty_tiles() {
  std::vector<bool> is_needed(tiles());
  for (const std::uint32_t tile : awake_) is_needed[tile] = true;
  for (std::uint32_t tile = 1; tile < tiles(); ++tile) {
    for (std::size_t lattice = 0; lattice < 2; ++lattice) {
      if (leaves_[lattice][tile].empty()) continue;
      is_needed[tile] = true;
      for (const std::uint32_t partner : links_[tile].partners[1 - lattice]) is_needed[partner] = true;
    }
  }
  std::vector<std::uint32_t> moved(tiles());
  std::uint32_t kept = 1;
  for (std::uint32_t tile = 1; tile < tiles(); ++tile) {
    if (is_needed[tile]) moved[tile] = kept++;
  }
  numbers_.clear();
  for (std::uint32_t tile = 1; tile < tiles(); ++tile) {
    const std::uint32_t to = moved[tile];
    if (to == 0) continue;
    for (PageArray<Leaf>& leaves : leaves_) leaves[to] = leaves[tile];
    places_[to] = places_[tile];
    links_[to] = links_[tile];
    for (auto& partners : links_[to].partners) {
      for (std::uint32_t& partner : partners) partner = moved[partner];
    }
    numbers_.emplace(places_[to], to);
  }
  for (std::uint32_t& tile : awake_) tile = moved[tile];
  places_.resize(kept);
  links_.resize(kept);
  tiles_after_drop_ = kept;
}

Cells TileField::cells(const Budget& budget) {
  if (steps_ % 2 == 1) step(0, nullptr, budget);
  CellsBuilder builder{budget};
  for (std::uint32_t tile = 1; tile < tiles(); ++tile) {
    builder.add_leaf({places_[tile].first, places_[tile].second}, leaves_[0][tile]);
  }
  return builder.finish().shifted(centre_);
}

}  // namespace lifefate

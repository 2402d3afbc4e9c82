#include "engine/objects/lineage.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

Cell leaf_holding(const Cell& cell) { return {cell.x >> kLeafLevel, cell.y >> kLeafLevel}; }

std::size_t within_tile(std::int64_t coordinate) {
  return static_cast<std::size_t>(coordinate) % kLeafSide;
}

std::size_t slot_of(const Cell& cell) {
  return within_tile(cell.y) * kLeafSide + within_tile(cell.x);
}

bool holds(const Leaf& leaf, const Cell& cell) {
  return (leaf.rows[within_tile(cell.y)] >> within_tile(cell.x) & 1U) != 0;
}

template <class Visit>
void for_each_in_leaf(const Leaf& leaf, const Cell& place, const Visit& visit) {
  for (std::int64_t y = 0; y < kLeafSide; ++y) {
    for (std::uint32_t bits = leaf.rows[within_tile(y)]; bits != 0; bits &= bits - 1) {
      visit(Cell{place.x * kLeafSide + std::countr_zero(bits), place.y * kLeafSide + y});
    }
  }
}

}  // namespace

Lineage::Tile* Lineage::tile_at(const Cell& cell) const {
  const auto tile = tiles_.find(leaf_holding(cell));
  return tile == tiles_.end() ? nullptr : tile->second.get();
}

void Lineage::see(const Cells& cells, const Box& window) {
  for (auto entry = tiles_.begin(); entry != tiles_.end();) {
    const auto current = entry++;
    Tile& tile = *current->second;
    tile.before = std::exchange(tile.now, {});
    if (tile.before.empty()) tiles_.erase(current);
  }
  std::vector<std::pair<Tile*, Cell>> newborn;
  const Cells seen = recentre(crop(cells, window, budget_), {}, budget_);
  for_each_leaf(seen, budget_, [&](const Point& corner, Leaf leaf) {
    const Cell place = leaf_holding({corner.x.to_int64(), corner.y.to_int64()});
    std::unique_ptr<Tile>& tile = tiles_[place];
    if (!tile) tile = std::make_unique<Tile>();
    for (std::size_t y = 0; y < kLeafSide; ++y) {
      tile->now.rows[y] = leaf.rows[y] & tile->before.rows[y];
      leaf.rows[y] &= ~tile->before.rows[y];
    }
    for_each_in_leaf(leaf, place,
                     [&](const Cell& cell) { newborn.emplace_back(tile.get(), cell); });
  });
  BudgetTicker ticker{budget_};
  for (const auto& [tile, cell] : newborn) {
    ticker.tick();
    add_newborn(*tile, cell);
  }
}

void Lineage::add_newborn(Tile& tile, const Cell& cell) {
  std::optional<std::size_t> family;
  for (std::int64_t dy = -2; dy <= 2; ++dy) {
    for (std::int64_t dx = -2; dx <= 2; ++dx) {
      const Cell other{cell.x + dx, cell.y + dy};
      const Tile* const holder = leaf_holding(other) == leaf_holding(cell) ? &tile : tile_at(other);
      const bool is_neighbour = std::max(std::abs(dx), std::abs(dy)) == 1;
      if (holder == nullptr ||
          !(holds(holder->now, other) || (is_neighbour && holds(holder->before, other)))) {
        continue;
      }
      const std::size_t met = holder->families[slot_of(other)];
      if (family != met) family = families_.join(family.value_or(met), met);
    }
  }
  if (!family) family = families_.add();
  if (*family > std::numeric_limits<std::uint32_t>::max()) budget_.throw_out_of_memory();
  tile.families[slot_of(cell)] = static_cast<std::uint32_t>(*family);
  tile.now.rows[within_tile(cell.y)] |= 1U << within_tile(cell.x);
}

std::optional<std::size_t> Lineage::family_at(const Cell& cell) const {
  const Tile* const tile = tile_at(cell);
  if (tile == nullptr || !holds(tile->now, cell)) return std::nullopt;
  return tile->families[slot_of(cell)];
}

void Lineage::for_each_cell(const std::function<void(const Cell&, std::size_t)>& visit) const {
  for (const auto& entry : tiles_) {
    const Tile& tile = *entry.second;
    for_each_in_leaf(tile.now, entry.first,
                     [&](const Cell& cell) { visit(cell, tile.families[slot_of(cell)]); });
  }
}

}  // namespace lifefate

#include "engine/objects/lineage.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "engine/cells/cell_algebra.hpp"

namespace lifefate {
namespace {

Cell leaf_holding(const Cell& cell) { return {cell.x >> kLeafLevel, cell.y >> kLeafLevel}; }

std::size_t within_leaf(std::int64_t coordinate) {
  return static_cast<std::size_t>(coordinate) % kLeafSide;
}

std::size_t slot_of(const Cell& cell) {
  return within_leaf(cell.y) * kLeafSide + within_leaf(cell.x);
}

bool holds(const Leaf& leaf, const Cell& cell) {
  return (leaf.rows[within_leaf(cell.y)] >> within_leaf(cell.x) & 1U) != 0;
}

template <class Visit>
void for_each_in_leaf(const Leaf& leaf, const Cell& place, const Visit& visit) {
  for (std::int64_t y = 0; y < kLeafSide; ++y) {
    for (std::uint32_t bits = leaf.rows[within_leaf(y)]; bits != 0; bits &= bits - 1) {
      visit(Cell{place.x * kLeafSide + std::countr_zero(bits), place.y * kLeafSide + y});
    }
  }
}

}  // namespace

Lineage::Patch* Lineage::patch_at(const Cell& cell) const {
  const auto patch = patchs_.find(leaf_holding(cell));
  return patch == patchs_.end() ? nullptr : patch->second.get();
}

void Lineage::see(const Cells& cells, const Box& window) {
  for (auto entry = patchs_.begin(); entry != patchs_.end();) {
    const auto current = entry++;
    Patch& patch = *current->second;
    patch.before = std::exchange(patch.now, {});
    if (patch.before.empty()) patchs_.erase(current);
  }
  std::vector<std::pair<Patch*, Cell>> newborn;
  const Cells seen = recentre(crop(cells, window, budget_), {}, budget_);
  for_each_leaf(seen, budget_, [&](const Point& corner, Leaf leaf) {
    const Cell place = leaf_holding({corner.x.to_int64(), corner.y.to_int64()});
    std::unique_ptr<Patch>& patch = patchs_[place];
    if (!patch) patch = std::make_unique<Patch>();
    for (std::size_t y = 0; y < kLeafSide; ++y) {
      patch->now.rows[y] = leaf.rows[y] & patch->before.rows[y];
      leaf.rows[y] &= ~patch->before.rows[y];
    }
    for_each_in_leaf(leaf, place,
                     [&](const Cell& cell) { newborn.emplace_back(patch.get(), cell); });
  });
  BudgetTicker ticker{budget_};
  for (const auto& [patch, cell] : newborn) {
    ticker.tick();
    add_newborn(*patch, cell);
  }
}

void Lineage::add_newborn(Patch& patch, const Cell& cell) {
  std::optional<std::size_t> family;
  for (std::int64_t dy = -2 * reach_; dy <= 2 * reach_; ++dy) {
    for (std::int64_t dx = -2 * reach_; dx <= 2 * reach_; ++dx) {
      const Cell other{cell.x + dx, cell.y + dy};
      const Patch* const holder =
          leaf_holding(other) == leaf_holding(cell) ? &patch : patch_at(other);
      const bool is_neighbour = std::max(std::abs(dx), std::abs(dy)) <= reach_;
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
  patch.families[slot_of(cell)] = static_cast<std::uint32_t>(*family);
  patch.now.rows[within_leaf(cell.y)] |= 1U << within_leaf(cell.x);
}

std::optional<std::size_t> Lineage::family_at(const Cell& cell) const {
  const Patch* const patch = patch_at(cell);
  if (patch == nullptr || !holds(patch->now, cell)) return std::nullopt;
  return patch->families[slot_of(cell)];
}

void Lineage::for_each_cell(const std::function<void(const Cell&, std::size_t)>& visit) const {
  for (const auto& entry : patchs_) {
    const Patch& patch = *entry.second;
    for_each_in_leaf(patch.now, entry.first,
                     [&](const Cell& cell) { visit(cell, patch.families[slot_of(cell)]); });
  }
}

}  // namespace lifefate

#include "engine/soups/island_index.hpp"

#include <bit>

namespace lifefate {
namespace {

Shape shape_of(const Bitmap& island) {
  Shape shape;
  for (std::int64_t y = 0; std::uint64_t bits : island.rows) {
    for (; bits != 0; bits &= bits - 1) shape.push_back({std::countr_zero(bits), y});
    ++y;
  }
  return shape;
}

std::optional<Bitmap> island_of(const Shape& shape) {
  const auto [first, last] = corners_of(shape);
  if (std::max(last.x - first.x, last.y - first.y) >= Bitmap::kLongestSide) return std::nullopt;
  Bitmap island{static_cast<int>(first.x), static_cast<int>(first.y),
                static_cast<int>(last.x - first.x + 1),
                Bitmap::Rows(static_cast<std::size_t>(last.y - first.y + 1))};
  for (const auto& [x, y] : shape) {
    island.rows[static_cast<std::size_t>(y - first.y)] |= std::uint64_t{1} << (x - first.x);
  }
  return island;
}

}  // namespace

std::unique_ptr<IslandIndex::Periodic> IslandIndex::study(const Bitmap& island,
                                                          const Budget& budget) {
  Shape shape = shape_of(island);
  const auto entry = catalogue_->look_up(shape, kLongestPeriod, budget);
  if (!entry) return nullptr;
  const auto& [period, moved] = entry->orbit;
  Periodic periodic{entry, static_cast<int>(period), static_cast<int>(moved.x),
                    static_cast<int>(moved.y)};
  for (int time = 0; time < period; ++time) {
    if (time > 0) shape = catalogue_->stepper().step(shape, time - 1);
    const std::optional<Bitmap> phase = island_of(shape);
    if (!phase) return nullptr;
    periodic.phases.push_back(*phase);
    const std::optional<Bitmap> envelope = time == 0 ? phase : united(periodic.envelope, *phase);
    if (!envelope) return nullptr;
    periodic.envelope = *envelope;
  }
  return std::make_unique<Periodic>(std::move(periodic));
}

const IslandIndex::Periodic* IslandIndex::look_up(const Bitmap& island, const Budget& budget) {
  Key key{island.rows};
  if (const auto known = known_.find(key); known != known_.end()) return known->second.get();
  return known_.emplace(std::move(key), study(island, budget)).first->second.get();
}

void IslandIndex::forget_if_large() {
  constexpr std::size_t kMostKnown = 30'000;  // About 20 MB.
  if (known_.size() > kMostKnown) known_.clear();
}

}  // namespace lifefate

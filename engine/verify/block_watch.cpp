#include "engine/verify/block_watch.hpp"

#include <utility>

namespace lifefate {

BlockWatch::BlockWatch(Rule rule) : rule_{std::move(rule)} {
  // These two decide the background.
  blocks_met_.set(0).set(kBlocks - 1, rule_.birth()[0]);
}

std::uint16_t& BlockWatch::block_at(const Point& cell) {
  const Point corner = Point{cell.x >> kLeafLevel, cell.y >> kLeafLevel} * kLeafSide;
  std::unique_ptr<Patch>& patch = patches_[corner];
  if (!patch) {
    patch = std::make_unique<Patch>();
    const Grid& grid = rule_.grid();
    const bool is_inside = grid.holds({corner.x, corner.y, kLeafSide, kLeafSide});
    for (std::size_t i = 0; i < patch->size() && !is_inside; ++i) {
      if (!grid.holds(box_around(corner + Point{i % kLeafSide, i / kLeafSide}, 0)))
        (*patch)[i] = kUnlisted;
    }
  }
  const auto [x, y] = cell - corner;
  return (*patch)[static_cast<std::size_t>(y.to_int64() * kLeafSide + x.to_int64())];
}

void BlockWatch::show_change_at(const Point& place) {
  const auto is_inner = [](const BigInt& along) {
    return (along + 1) >> kLeafLevel == (along - 1) >> kLeafLevel;
  };
  std::uint16_t* const middle = is_inner(place.x) && is_inner(place.y) ? &block_at(place) : nullptr;
  for (int bit = 0; bit < 9; ++bit) {
    const int dx = 1 - bit % 3;
    const int dy = 1 - bit / 3;
    std::uint16_t& block =
        middle != nullptr ? middle[dy * kLeafSide + dx] : block_at(place + Point{dx, dy});
    if ((block & kUnlisted) == 0) due_.push_back(&block);
    block = static_cast<std::uint16_t>((block ^ 1U << bit) | kUnlisted);
  }
}

void BlockWatch::flip(const Point& cell) {
  show_change_at(cell);
  const Grid& grid = rule_.grid();
  if (grid.is_plane() || grid.holds(box_around(cell, 1))) return;
  for (const Point& ghost : grid.ghosts_of(cell)) show_change_at(ghost);
}

void BlockWatch::note_generation(bool is_odd) {
  const unsigned background = rule_.background_lives(is_odd) ? kBlocks - 1 : 0;
  // Where the background alternates, so do the true states of a block that stays the same.
  const bool alternates = rule_.alternates();
  std::erase_if(due_, [&](std::uint16_t* block) {
    blocks_met_[(*block % kUnlisted) ^ background] = true;
    if (alternates && *block != kUnlisted) return false;
    *block %= kUnlisted;
    return true;
  });
}

}  // namespace lifefate

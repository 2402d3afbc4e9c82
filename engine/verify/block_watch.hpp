#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/cells/quadtree.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/rules/rule.hpp"

namespace lifefate {

/// Notes which blocks of 3×3 cells a rule is applied to. It is told of every birth and death, and
/// its cost follows those.
class BlockWatch {
 public:
  explicit BlockWatch(Rule rule);

  /// A cell has come to differ from the background, or has ceased to.
  void flip(const Point& cell);
  /// The rule is applied to the cells as they are now.
  void note_generation(bool is_odd);

  /// In their true states.
  [[nodiscard]] const std::bitset<kBlocks>& blocks_met() const { return blocks_met_; }

 private:
  // Each cell has the nine bits of its block, and this one if it is due or lies outside the grid.
  static constexpr std::uint16_t kUnlisted = kBlocks;
  using Patch = std::array<std::uint16_t, std::size_t{kLeafSide} * kLeafSide>;

  [[nodiscard]] std::uint16_t& block_at(const Point& cell);
  void show_change_at(const Point& place);

  Rule rule_;
  HashMap<Point, std::unique_ptr<Patch>> patches_;
  std::vector<std::uint16_t*> due_;
  std::bitset<kBlocks> blocks_met_;
};

}  // namespace lifefate

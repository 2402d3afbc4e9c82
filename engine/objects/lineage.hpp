#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "engine/cells/wechsler.hpp"
#include "engine/objects/disjoint_sets.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/rules/rule.hpp"

namespace lifefate {

/// Follows cells through consecutive generations, and joins into one family those that are ever
/// within touching distance, and each newborn with its parents. Two families never affect each
/// other. Its work follows the births, so still cells cost little.
class Lineage {
 public:
  /// A family is named by a member of `families`.
  Lineage(const Rule& rule, DisjointSets& families, const Budget& budget)
      : reach_{rule.reach()}, families_{families}, budget_{budget} {}

  /// Takes the next generation, as far as it is in `window`, whose coordinates fit 62 bits.
  void see(const Cells& cells, const Box& window);

  /// Of a cell that is alive in the latest generation.
  [[nodiscard]] std::optional<std::size_t> family_at(const Cell& cell) const;
  void for_each_cell(const std::function<void(const Cell&, std::size_t family)>& visit) const;

 private:
  struct Patch {
    Leaf before;
    Leaf now;  // While a generation is taken in, those of its cells that have a family.
    std::array<std::uint32_t, kLeafSide * kLeafSide> families;
  };

  [[nodiscard]] Patch* patch_at(const Cell& cell) const;
  void add_newborn(Patch& patch, const Cell& cell);

  std::int64_t reach_;
  DisjointSets& families_;
  const Budget& budget_;
  HashMap<Cell, std::unique_ptr<Patch>> patchs_;  // By the place of a leaf, counted in leaves.
};

}  // namespace lifefate

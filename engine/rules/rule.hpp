#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/grid.hpp"
#include "engine/rules/neighbourhood.hpp"

namespace lifefate {

/// A two-state rule on the 3×3 neighbourhood, and the grid that it runs on.
///
/// With B0, empty space comes alive. A pattern then holds the cells that differ from the
/// *background*, which is alive for good, or else in the odd generations. Under every rule, then,
/// nothing is born far from a pattern's cells.
class Rule {
 public:
  enum class Notation : std::uint8_t { kLists, kMap, kWolfram };

  /// B3/S23 on the plane.
  Rule();
  /// The sets must suit the neighbourhood and the notation.
  Rule(const RingSet& birth, const RingSet& survival, Grid grid,
       Neighbourhood neighbourhood = Neighbourhood::kMoore, Notation notation = Notation::kLists);

  /// Reads any spelling that docs/formats.md lists. Throws InputError, naming the rule and the
  /// reason, for one that is malformed or not supported.
  [[nodiscard]] static Rule parse(std::string_view text);
  /// Whether a spelling has the suffix `History` or `Super`, whose further states are only marks.
  [[nodiscard]] static bool has_marks(std::string_view text);
  /// The canonical spelling, with the grid.
  [[nodiscard]] std::string to_string() const;

  /// As the rule is written, on the cells' true states.
  [[nodiscard]] const RingSet& birth() const { return birth_; }
  [[nodiscard]] const RingSet& survival() const { return survival_; }
  [[nodiscard]] bool next(bool alive, unsigned ring) const {
    return alive ? survival_[ring] : birth_[ring];
  }
  [[nodiscard]] Neighbourhood neighbourhood() const { return neighbourhood_; }
  [[nodiscard]] Notation notation() const { return notation_; }

  /// The furthest that a cell sees, and so the speed of light.
  [[nodiscard]] int reach() const { return reach_; }
  /// Cells this near have a neighbour in common. As many empty lines keep them from it.
  [[nodiscard]] int touching_distance() const { return 2 * reach_; }

  /// Whether the background dies and comes alive in turn.
  [[nodiscard]] bool alternates() const { return birth_[0] && !survival_[kFullRing]; }
  /// Every period is a multiple of this.
  [[nodiscard]] int time_unit() const { return alternates() ? 2 : 1; }
  [[nodiscard]] bool background_lives(bool is_odd) const {
    return alternates() ? is_odd : birth_[0];
  }
  /// What a pattern's cells do in an even or an odd generation: a rule without B0.
  [[nodiscard]] Rule on_differences(bool is_odd) const;
  /// The next state of a pattern's cell at the centre of 3×3, which are the bits of `block` in
  /// reading order.
  [[nodiscard]] bool next_of_block(unsigned block, bool is_odd) const;

  /// The turns and reflections that commute with it, the identity first.
  [[nodiscard]] std::vector<Symmetry> symmetries() const;
  [[nodiscard]] bool has_symmetry(Symmetry symmetry) const;
  /// 3 if it is hexagonal and commutes with turns of 120°, which are no symmetries of the square.
  /// Else 1.
  [[nodiscard]] int third_turns() const;
  /// The rule for the same cells once they are turned. The grid stays.
  [[nodiscard]] Rule turned(Symmetry symmetry) const;

  /// Whether only the number of neighbours matters.
  [[nodiscard]] bool is_totalistic() const;
  /// Whether cells behave as in B3/S23, on whatever grid.
  [[nodiscard]] bool is_life() const { return same_transitions(Rule{}); }
  [[nodiscard]] bool same_transitions(const Rule& other) const {
    return birth_ == other.birth_ && survival_ == other.survival_ &&
           neighbourhood_ == other.neighbourhood_;
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Rule on(Grid grid) const {
    Rule moved = *this;
    moved.grid_ = std::move(grid);
    return moved;
  }

  friend bool operator==(const Rule&, const Rule&) = default;

 private:
  static constexpr unsigned kFullRing = 255;

  RingSet birth_;
  RingSet survival_;
  Grid grid_;
  Neighbourhood neighbourhood_ = Neighbourhood::kMoore;
  Notation notation_ = Notation::kLists;
  std::uint8_t reach_ = 1;
  std::uint8_t symmetries_ = 0xFF;  // A bit for each of kSymmetries.
};

}  // namespace lifefate

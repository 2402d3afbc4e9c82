#pragma once

#include "tools/viewer/scene.hpp"

namespace lifefate {

/// Selects a part of a scene, and edits it. Each method throws InputError if there is no selection
/// or the result has no room on the grid.
class SelectionEditor {
 public:
  SelectionEditor(Scene scene, const Budget& budget) : scene_{std::move(scene)}, budget_{budget} {}

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The selected cells alone, where they are.
  [[nodiscard]] Pattern selected();

  /// The part of `box` that is on the grid.
  void select(const Box& box);
  /// The object within `reach` of `place`, or else nothing.
  void select_object(const Point& place, const BigInt& reach);
  void deselect() { scene_.selection.reset(); }

  /// Lays `cells` over the pattern with their middle at `place`, and selects them.
  void paste(const Cells& cells, const Point& place);
  void clear();
  void clear_outside();
  /// A density of 1 takes no time, whatever the size.
  void fill(double density);
  /// Cells stop at an edge that doesn't wrap.
  void move_by(const Point& shift);
  void move_to(const Point& corner) { move_by(corner - lifted().box.corner()); }
  /// About the middle cell, so that four turns bring it back.
  void turn(Symmetry symmetry);
  /// Runs the selected cells alone, backward if `generations` is below 0.
  void run(Solver& solver, const BigInt& generations);

 private:
  /// The selection, split from the rest.
  const Selection& lifted();
  [[nodiscard]] const Selection::Split& split() { return lifted().split.value(); }
  /// `part` may reach over the seam of a torus.
  [[nodiscard]] Cells without(const Cells& cells, const Cells& part) const;
  /// If the whole pattern has moved, its signposts follow a shift, and no other move.
  void carry_signposts(const std::optional<Point>& shift);
  void lay(Box box, const Cells& cells, Cells rest, bool is_object);
  void replace(const Box& box, const Cells& cells);

  Scene scene_;
  const Budget& budget_;
};

}  // namespace lifefate

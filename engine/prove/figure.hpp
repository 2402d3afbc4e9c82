#pragma once

#include <optional>
#include <vector>

#include "engine/prove/sketch.hpp"
#include "engine/timeline/timeline.hpp"

// The edges and triangles between the vertices of a sketch.

namespace lifefate {

/// For a figure with no faces: the edges along which there are cells.
void find_edges(const Cells& cells, Sketch& sketch);
/// Adds a vertex where two edges cross. False if none do.
[[nodiscard]] bool add_a_crossing(Sketch& sketch);

/// For each vertex, where the pattern a period later is not the pattern moved by that vertex's
/// step. A vertex *explains* the places where it is: itself, and the chains and faces that it has.
class Mismatches {
 public:
  Mismatches(const Timeline& timeline, Cells cells)
      : timeline_{timeline}, cells_{std::move(cells)} {}

  /// Catches up with the vertices and the period of `sketch`.
  void update(const Sketch& sketch);

  [[nodiscard]] bool explains(std::size_t vertex, const Box& box) const;
  /// The topmost place where no vertex explains all within `radius`.
  [[nodiscard]] std::optional<Point> first_unexplained(const BigInt& radius) const;

 private:
  const Timeline& timeline_;
  Cells cells_;
  BigInt period_;
  Cells later_;
  std::vector<Cells> by_vertex_;
};

/// Cuts the figure into triangles, with a side along each chain and each border of a face. False if
/// two of those cross.
[[nodiscard]] bool triangulate(const Mismatches& mismatches, Sketch& sketch);

}  // namespace lifefate

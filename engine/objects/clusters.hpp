#pragma once

#include <span>
#include <vector>

#include "engine/objects/shape.hpp"

namespace lifefate {

/// A normalised shape, and where its box starts.
struct Cluster {
  Point corner;
  Shape shape;

  [[nodiscard]] Box box() const;
};

/// Patterns with more cells than this are never split into clusters.
inline constexpr std::int64_t kMostClusteredCells = 4'000'000;

/// Groups `cells` by the parts of `envelope`, which holds them. Two cells of the envelope are in
/// one part if a path joins them in steps of at most `step`. At the rule's touching distance, cells
/// in different parts have no neighbour in common.
[[nodiscard]] std::vector<Cluster> clusters_in(const Cells& envelope, const Cells& cells, int step,
                                               const Budget& budget);

[[nodiscard]] inline std::vector<Cluster> clusters_of(const Cells& cells, int step,
                                                      const Budget& budget) {
  return clusters_in(cells, cells, step, budget);
}

[[nodiscard]] Cells cells_of(std::span<const Cluster> clusters, const Budget& budget);

}  // namespace lifefate

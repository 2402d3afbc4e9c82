#include "engine/verify/skeleton.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "engine/cells/cell_algebra.hpp"
#include "engine/verify/endless_chain.hpp"
#include "engine/verify/filling.hpp"
#include "engine/verify/refuted.hpp"

namespace lifefate {
namespace {

// Pairs of cores, the lower first.
using Edges = std::set<std::pair<std::size_t, std::size_t>>;

// The Chebyshev distance from `point` to the segment `a`-`b`. A square around the point misses the
// segment exactly if a line parallel to an axis, or to the segment, parts them.
Fraction distance_to_segment(const Point& point, const Point& a, const Point& b) {
  const Point along = b - a;
  Fraction to_box{distance_between(box_around(point, 0), box_around(a, 0).joined(box_around(b, 0))),
                  1};
  if (along == Point{}) return to_box;
  return std::max(to_box, Fraction{abs(cross(along, point - a)), abs(along.x) + abs(along.y)});
}

// The chains, and the sides of the faces.
Edges edges_of(const Skeleton& skeleton) {
  Edges edges;
  const auto add = [&](std::size_t a, std::size_t b) {
    refute_unless(std::max(a, b) < skeleton.cores.size(), "a chain or face names no core");
    refute_unless(a != b, "a chain or face has one core twice");
    return edges.insert(std::minmax(a, b)).second;
  };
  for (const Skeleton::Chain& chain : skeleton.chains) {
    refute_unless(add(chain.from, chain.to), "two chains have the same ends");
  }
  std::set<std::array<std::size_t, 3>> triangles;
  for (const Skeleton::Face& face : skeleton.faces) {
    std::array<std::size_t, 3> corners = face.corners;
    for (std::size_t i = 0; i < 3; ++i) add(corners[i], corners[(i + 1) % 3]);
    std::ranges::sort(corners);
    refute_unless(triangles.insert(corners).second, "two faces have the same corners");
  }
  return edges;
}

// The least distance between two of the points, edges and faces that have no core in common.
Fraction least_clearance(const Skeleton& skeleton, const BigInt& most, const Budget& budget) {
  const Edges edges = edges_of(skeleton);
  const auto step = [&](std::size_t core) -> const Point& { return skeleton.cores[core].step; };
  for (const auto& [a, b] : edges) {
    budget.check();
    for (const auto& [c, d] : edges) {
      refute_unless(!segments_cross(step(a), step(b), step(c), step(d)), "two edges cross");
    }
  }
  Fraction least{most, 1};
  for (std::size_t core = 0; core < skeleton.cores.size(); ++core) {
    budget.check();
    const auto measure = [&](std::size_t from, std::size_t to) {
      if (from == core || to == core) return;
      least = std::min(least, distance_to_segment(step(core), step(from), step(to)));
    };
    for (std::size_t other = 0; other < core; ++other) measure(other, other);
    for (const auto& [from, to] : edges) measure(from, to);
    for (const Skeleton::Face& face : skeleton.faces) {
      const auto& [a, b, c] = face.corners;
      refute_unless(!lies_inside(step(core), step(a), step(b), step(c)), "a core lies in a face");
    }
  }
  refute_unless(least.sign() > 0, "a core lies on another, or on an edge");
  return least;
}

// The box around all the cells that the skeleton lists.
Box span_of(const Skeleton& skeleton) {
  std::optional<Box> all;
  const auto add = [&](const Cells& cells) {
    refute_unless(!cells.is_odd(), "a part is of an odd generation");
    if (!cells.empty()) all = all ? all->joined(cells.box()) : cells.box();
  };
  for (const Skeleton::Core& core : skeleton.cores) add(core.cells);
  for (const Skeleton::Chain& chain : skeleton.chains) add(chain.link);
  for (const Skeleton::Face& face : skeleton.faces) add(face.motif);
  return all.value_or(Box{});
}

// The copies of `motif` at i·`a` + j·`b`, for i + j up to `size`: a parallelogram of them, and two
// triangles of half the size.
Cells triangle_of(const Cells& motif, const Point& a, const Point& b, const BigInt& size,
                  const Budget& budget) {
  Cells triangle;
  BigInt side;  // In copies.
  for (int bit = (size + 1).bit_length() - 1; bit >= 0; --bit) {
    const BigInt longer = (size + 1) >> bit;
    const BigInt half = longer - std::exchange(side, longer);
    const Cells block = toggled_copies(toggled_copies(motif, a, half, budget), b, half, budget);
    triangle = toggled(toggled(block, triangle.shifted(a * half), budget),
                       triangle.shifted(b * half), budget);
  }
  return triangle;
}

// Copies may cancel each other, so listing cells is not enough.
void check_that_it_grows(const Skeleton& skeleton, const Budget& budget) {
  for (const Skeleton::Face& face : skeleton.faces) {
    refute_unless(!Filling{skeleton, face}.is_empty(budget), "a face is empty");
  }
  if (!skeleton.faces.empty()) return;
  refute_unless(!skeleton.chains.empty(), "there is no chain or face");
  for (const Skeleton::Chain& chain : skeleton.chains) {
    refute_unless(!EndlessChain{chain.link, skeleton.pitch(chain), budget}.link().empty(),
                  "a chain is empty");
  }
}

}  // namespace

bool segments_cross(const Point& a, const Point& b, const Point& c, const Point& d) {
  return cross(b - a, c - a).sign() * cross(b - a, d - a).sign() < 0 &&
         cross(d - c, a - c).sign() * cross(d - c, b - c).sign() < 0;
}

bool lies_inside(const Point& point, const Point& a, const Point& b, const Point& c) {
  const int turn = cross(b - a, point - a).sign();
  return turn != 0 && cross(c - b, point - b).sign() == turn &&
         cross(a - c, point - c).sign() == turn;
}

Cells cells_at_size(const Skeleton& skeleton, const BigInt& size, const Budget& budget) {
  const auto at_core = [&](const Cells& cells, std::size_t core) {
    return cells.shifted(skeleton.cores[core].step * size);
  };
  Cells all;
  for (std::size_t core = 0; core < skeleton.cores.size(); ++core) {
    all = toggled(all, at_core(skeleton.cores[core].cells, core), budget);
  }
  for (const Skeleton::Chain& chain : skeleton.chains) {
    const Cells first = at_core(chain.link, chain.from);
    all = toggled(all, toggled_copies(first, skeleton.pitch(chain), size + 1, budget), budget);
  }
  for (const auto& [motif, corners] : skeleton.faces) {
    const auto& [a, b, c] = corners;
    const Cells face =
        triangle_of(at_core(motif, a), skeleton.pitch(a, b), skeleton.pitch(a, c), size, budget);
    all = toggled(all, face, budget);
  }
  return all;
}

BigInt least_safe_size(const Timeline& timeline, const Skeleton& skeleton, const BigInt& margin) {
  refute_unless(skeleton.period > 0, "the period is not above 0");
  const BigInt light = timeline.light(skeleton.period);
  for (const Skeleton::Core& core : skeleton.cores) {
    refute_unless(chebyshev_length(core.step) <= light, "a core outruns light");
  }
  const Fraction clearance = least_clearance(skeleton, light * 2, timeline.budget());
  const BigInt cover = span_of(skeleton).longer_side() + light * 2 + margin;
  return (cover * clearance.denominator() / clearance.numerator() + 1) *
         (skeleton.faces.empty() ? 2 : 3);
}

void check_growth(Trajectory& trajectory, const GrowthProof& proof) {
  const auto& [generation, size, skeleton] = proof;
  const Budget& budget = trajectory.timeline().budget();
  refute_unless(trajectory.timeline().rule().grid().is_plane(),
                "growth is proved only on the plane");
  refute_unless(size >= least_safe_size(trajectory.timeline(), skeleton),
                "the size is too small to be safe");
  check_that_it_grows(skeleton, budget);
  refute_unless(!trajectory.at(generation).is_odd() &&
                    skeleton.period % trajectory.timeline().rule().time_unit() == 0,
                "the background is alive at the proof's generation, or a period later");
  refute_unless(
      same_cells(trajectory.at(generation), cells_at_size(skeleton, size, budget), budget),
      "the pattern is not the skeleton at its size");
  refute_unless(same_cells(trajectory.at(generation + skeleton.period),
                           cells_at_size(skeleton, size + 1, budget), budget),
                "a period later, the pattern is not the skeleton one size larger");
}

}  // namespace lifefate

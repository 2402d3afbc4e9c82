#include "engine/analysis/check/growth.hpp"

#include <algorithm>

#include "engine/cells/cell_algebra.hpp"
#include "engine/numbers/fraction.hpp"

namespace lifefate {
namespace {

// The Chebyshev distance from `point` to the segment `a`-`b`. A square around the point misses the
// segment exactly if a line parallel to an axis, or to the segment, parts them.
Fraction distance_to_segment(const Point& point, const Point& a, const Point& b) {
  const Point along = b - a;
  Fraction to_box{distance_between(box_around(point, 0), box_around(a, 0).joined(box_around(b, 0))),
                  1};
  if (along == Point{}) return to_box;
  return std::max(to_box, Fraction{abs(cross(along, point - a)), abs(along.x) + abs(along.y)});
}

// The least distance from a core's step to another's, or to a chain that doesn't end there.
Fraction least_clearance(const Skeleton& skeleton) {
  const auto& cores = skeleton.cores;
  Fraction least{skeleton.period * 2, 1};
  for (std::size_t i = 0; i < cores.size(); ++i) {
    const auto measure = [&](std::size_t from, std::size_t to) {
      if (from == i || to == i) return;
      least = std::min(least, distance_to_segment(cores[i].step, cores[from].step, cores[to].step));
    };
    for (std::size_t other = 0; other < cores.size(); ++other) measure(other, other);
    for (const auto& chain : skeleton.chains) measure(chain.from, chain.to);
  }
  return least;
}

bool chains_are_simple(const Skeleton& skeleton) {
  const auto step = [&](std::size_t core) { return skeleton.cores.at(core).step; };
  for (auto a = skeleton.chains.begin(); a != skeleton.chains.end(); ++a) {
    if (a->link.empty() || step(a->from) == step(a->to)) return false;
    for (auto b = skeleton.chains.begin(); b != a; ++b) {
      if (std::minmax(a->from, a->to) == std::minmax(b->from, b->to) ||
          segments_cross(step(a->from), step(a->to), step(b->from), step(b->to))) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

bool segments_cross(const Point& a, const Point& b, const Point& c, const Point& d) {
  return cross(b - a, c - a).sign() * cross(b - a, d - a).sign() < 0 &&
         cross(d - c, a - c).sign() * cross(d - c, b - c).sign() < 0;
}

Box Skeleton::span() const {
  std::optional<Box> all;
  const auto add = [&](const Cells& cells) {
    if (!cells.empty()) all = all ? all->joined(cells.box()) : cells.box();
  };
  for (const Core& core : cores) add(core.cells);
  for (const Chain& chain : chains) add(chain.link);
  return all.value_or(Box{});
}

Cells Skeleton::at_size(const BigInt& size, const Budget& budget) const {
  Cells all;
  for (const Core& core : cores) all = unite(all, core.cells.shifted(core.step * size), budget);
  for (const Chain& chain : chains) {
    const Cells first = chain.link.shifted(cores[chain.from].step * size);
    all = unite(all, repeated(first, pitch(chain), size + 1, budget), budget);
  }
  return all;
}

std::optional<BigInt> Skeleton::least_safe_size() const {
  const auto outruns_light = [&](const Core& core) { return chebyshev_length(core.step) > period; };
  if (period <= 0 || std::ranges::any_of(cores, outruns_light) || !chains_are_simple(*this)) {
    return std::nullopt;
  }
  const Fraction clearance = least_clearance(*this);
  if (clearance.sign() == 0) return std::nullopt;
  const BigInt reach = span().longer_side() + period * 2;
  return (reach * clearance.denominator() / clearance.numerator() + 1) * 2;
}

bool check_growth(const Timeline& timeline, const GrowthCertificate& certificate) {
  const auto& [skeleton, size, moment] = certificate;
  const Budget& budget = timeline.budget();
  const std::optional<BigInt> safe_size = skeleton.least_safe_size();
  return !skeleton.chains.empty() && safe_size && size >= *safe_size &&
         same_cells(moment.cells, skeleton.at_size(size, budget), budget) &&
         same_cells(timeline.advance(moment.cells, skeleton.period),
                    skeleton.at_size(size + 1, budget), budget);
}

}  // namespace lifefate

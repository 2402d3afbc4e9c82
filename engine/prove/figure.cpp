#include "engine/prove/figure.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/proximity.hpp"
#include "engine/verify/skeleton.hpp"

namespace lifefate {
namespace {

using Edge = std::pair<std::size_t, std::size_t>;

// The pairs of vertices with no other between them.
std::vector<Edge> possible_edges(const std::vector<Point>& steps) {
  std::vector<Edge> edges;
  for (std::size_t to = 0; to < steps.size(); ++to) {
    for (std::size_t from = 0; from < to; ++from) {
      const auto is_between = [&](const Point& step) {
        const Point a = steps[from] - step;
        const Point b = steps[to] - step;
        return cross(a, b) == 0 && a.x * b.x + a.y * b.y < 0;
      };
      if (std::ranges::none_of(steps, is_between)) edges.emplace_back(from, to);
    }
  }
  return edges;
}

// Whether `holds` of two windows on the edge. Another edge may cross one of them, but hardly both.
template <class Holds>
bool holds_along(const Sketch& sketch, const Edge& edge, const Holds& holds) {
  const Point pitch = sketch.steps[edge.second] - sketch.steps[edge.first];
  return std::ranges::all_of(std::array{43, 61}, [&](int percent) {
    const Point place = sketch.place(edge.first) + pitch * (sketch.periods * percent / 100);
    return holds(box_around(place, sketch.thickness + sketch.period * 2));
  });
}

bool edges_cross(const Sketch& sketch, const Edge& a, const Edge& b) {
  const std::vector<Point>& steps = sketch.steps;
  return segments_cross(steps[a.first], steps[a.second], steps[b.first], steps[b.second]);
}

// A chain, or the border of a face, is explained by its two ends and by nothing off its line.
bool is_border(const Mismatches& mismatches, const Sketch& sketch, const Edge& edge) {
  const std::vector<Point>& steps = sketch.steps;
  return holds_along(sketch, edge, [&](const Box& window) {
    if (!mismatches.explains(edge.first, window) || !mismatches.explains(edge.second, window)) {
      return false;
    }
    for (std::size_t other = 0; other < steps.size(); ++other) {
      const BigInt turn =
          cross(steps[edge.second] - steps[edge.first], steps[other] - steps[edge.first]);
      if (turn != 0 && mismatches.explains(other, window)) return false;
    }
    return true;
  });
}

}  // namespace

void find_edges(const Cells& cells, Sketch& sketch) {
  sketch.edges = possible_edges(sketch.steps);
  std::erase_if(sketch.edges, [&](const Edge& edge) {
    return !holds_along(sketch, edge,
                        [&](const Box& window) { return has_cells_in(cells, window); });
  });
}

// A crossing divides each edge in a simple ratio, so it repeats with both once the period is
// multiplied by the denominators.
bool add_a_crossing(Sketch& sketch) {
  for (const auto& [a, b] : sketch.edges) {
    for (const auto& [c, d] : sketch.edges) {
      if (!edges_cross(sketch, {a, b}, {c, d})) continue;
      const std::vector<Point> steps = sketch.steps;
      const BigInt turn = cross(steps[b] - steps[a], steps[d] - steps[c]);
      const Fraction along_first{cross(steps[c] - steps[a], steps[d] - steps[c]), turn};
      const Fraction along_second{cross(steps[c] - steps[a], steps[b] - steps[a]), turn};
      const BigInt factor = lcm(along_first.denominator(), along_second.denominator());
      sketch.lengthen_period(factor);
      sketch.steps.push_back(sketch.steps[a] + (steps[b] - steps[a]) *
                                                   (along_first * Fraction{factor, 1}).numerator());
      return true;
    }
  }
  return false;
}

void Mismatches::update(const Sketch& sketch) {
  if (period_ != sketch.period) {
    period_ = sketch.period;
    later_ = timeline_.advance(cells_, period_);
    by_vertex_.clear();
  }
  while (by_vertex_.size() < sketch.steps.size()) {
    const Point& step = sketch.steps[by_vertex_.size()];
    by_vertex_.push_back(toggled(later_, cells_.shifted(step), timeline_.budget()));
  }
}

bool Mismatches::explains(std::size_t vertex, const Box& box) const {
  return !has_cells_in(by_vertex_[vertex], box);
}

std::optional<Point> Mismatches::first_unexplained(const BigInt& radius) const {
  const auto is_later = [](const Box& a, const Box& b) {
    return std::tie(a.y, a.x) > std::tie(b.y, b.x);
  };
  std::priority_queue<Box, std::vector<Box>, decltype(is_later)> squares{is_later};
  const Box all = later_.box().joined(cells_.box());
  const BigInt side = BigInt::power_of_two(all.longer_side().bit_length());
  for (squares.push({all.x, all.y, side, side}); !squares.empty();) {
    timeline_.budget().check();
    const Box square = squares.top();
    squares.pop();
    const auto mismatches_near = [&](const Cells& cells) {
      return has_cells_in(cells, square.grown(radius));
    };
    if (!std::ranges::all_of(by_vertex_, mismatches_near)) continue;
    if (square.width <= radius) return square.centre();
    const BigInt half = square.width / 2;
    for (const int i : {0, 1, 2, 3})
      squares.push({square.x + half * (i % 2), square.y + half * (i / 2), half, half});
  }
  return std::nullopt;
}

// After the borders come the shortest other edges that cross none, which keeps the triangles stout.
bool triangulate(const Mismatches& mismatches, Sketch& sketch) {
  const std::vector<Point>& steps = sketch.steps;
  std::vector<Edge> edges = possible_edges(steps);
  std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
    const auto [x, y] = steps[edge.second] - steps[edge.first];
    return x * x + y * y;
  });
  const auto others = std::ranges::stable_partition(
      edges, [&](const Edge& edge) { return is_border(mismatches, sketch, edge); });
  std::set<Edge> chosen;
  for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
    if (std::ranges::none_of(
            chosen, [&](const Edge& other) { return edges_cross(sketch, *edge, other); })) {
      chosen.insert(*edge);
    } else if (edge < others.begin()) {
      return false;
    }
  }
  sketch.edges.assign(edges.begin(), others.begin());
  for (const Edge& edge : chosen) {
    const std::size_t a = edge.first;
    const std::size_t b = edge.second;
    for (std::size_t c = b + 1; c < steps.size(); ++c) {
      const auto is_inside = [&](const Point& step) {
        return lies_inside(step, steps[a], steps[b], steps[c]);
      };
      if (chosen.contains({a, c}) && chosen.contains({b, c}) &&
          std::ranges::none_of(steps, is_inside)) {
        sketch.triangles.push_back({a, b, c});
      }
    }
  }
  return true;
}

}  // namespace lifefate

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "engine/cells/cell_algebra.hpp"
#include "engine/periods/cycle.hpp"
#include "engine/prove/ash_search.hpp"
#include "engine/prove/propose.hpp"
#include "engine/prove/skeleton_search.hpp"
#include "engine/prove/strategies.hpp"
#include "engine/verify/filling.hpp"
#include "engine/verify/skeleton.hpp"

namespace lifefate {
namespace {

// The cells of each vertex, or nothing if some are near none.
std::optional<std::vector<Cells>> shared_out(const Cells& cells, const Sketch& sketch,
                                             const Budget& budget) {
  std::vector<Cells> shares;
  BigInt population;
  for (std::size_t vertex = 0; vertex < sketch.steps.size(); ++vertex) {
    BigInt nearest = sketch.period * 4;
    for (const Point& other : sketch.steps) {
      if (other == sketch.steps[vertex]) continue;
      nearest = std::min(nearest, chebyshev_length(other - sketch.steps[vertex]));
    }
    const Box window = box_around(sketch.place(vertex), nearest * sketch.periods / 2 - 1);
    shares.push_back(crop(cells, window, budget));
    population += shares.back().population();
  }
  if (population != cells.population()) return std::nullopt;
  return shares;
}

// One pitch of a chain that passes `place`, and `margin` more on either side of its line.
Box slab_at(const Point& place, const Point& pitch, const BigInt& margin) {
  if (abs(pitch.x) >= abs(pitch.y)) {
    return {place.x, place.y - margin - abs(pitch.y), abs(pitch.x),
            (margin + abs(pitch.y)) * 2 + 1};
  }
  return {place.x - margin - abs(pitch.x), place.y, (margin + abs(pitch.x)) * 2 + 1, abs(pitch.y)};
}

// A motif from the middle of a triangle, moved to where S(0) has it.
Cells motif_of(const Cells& cells, const Sketch& sketch, const std::array<std::size_t, 3>& corners,
               const Budget& budget) {
  const auto& [first, second, third] = corners;
  const Parallelogram unit{sketch.steps[second] - sketch.steps[first],
                           sketch.steps[third] - sketch.steps[first]};
  const Point middle = sketch.place(first) + (unit.a + unit.b) * (sketch.periods / 3);
  return unit.clip(cells.shifted(-middle), budget).shifted(sketch.origin);
}

// Faces, then chains, then cores: each is what those before have left unexplained. Throws Refuted
// if the sketch is no skeleton's.
std::optional<Skeleton> skeleton_of(const Timeline& timeline, Cells cells, const Sketch& sketch) {
  const Budget& budget = timeline.budget();
  Skeleton skeleton{sketch.period, {}};
  for (const Point& step : sketch.steps) skeleton.cores.push_back({{}, step});
  Skeleton chains = skeleton;
  std::set<std::pair<std::size_t, std::size_t>> edges{sketch.edges.begin(), sketch.edges.end()};

  for (const auto& corners : sketch.triangles) {
    const Cells motif = motif_of(cells, sketch, corners, budget);
    if (motif.empty()) continue;
    skeleton.faces.push_back({motif, corners});
    const auto& [a, b, c] = corners;
    edges.insert({{a, b}, {a, c}, {b, c}});
  }
  cells = toggled(cells, cells_at_size(skeleton, sketch.periods, budget), budget);

  for (const auto& [from, to] : edges) {
    const Point pitch = skeleton.pitch(from, to);
    const Point middle = sketch.place(from) + pitch * (sketch.periods / 2);
    const Cells link =
        crop(cells, slab_at(middle, pitch, sketch.thickness + sketch.period * 2), budget);
    if (!link.empty()) chains.chains.push_back({link.shifted(sketch.origin - middle), from, to});
  }
  skeleton.chains = chains.chains;
  std::ignore = least_safe_size(timeline, skeleton);
  cells = toggled(cells, cells_at_size(chains, sketch.periods, budget), budget);

  const std::optional<std::vector<Cells>> cores = shared_out(cells, sketch, budget);
  if (!cores) return std::nullopt;
  for (std::size_t i = 0; i < cores->size(); ++i) {
    skeleton.cores[i].cells = (*cores)[i].shifted(-sketch.steps[i] * sketch.periods);
  }
  return skeleton;
}

// The movers at the vertices of a sketch that has no edges.
std::optional<std::vector<Mover>> movers_of_sketch(const Timeline& timeline, const Cells& cells,
                                                   const Sketch& sketch) {
  const std::optional<std::vector<Cells>> shares = shared_out(cells, sketch, timeline.budget());
  if (!shares) return std::nullopt;
  std::vector<Mover> movers;
  for (const Cells& share : *shares) {
    std::optional<Mover> mover = mover_with_period(timeline, share, sketch.period);
    if (!mover) return std::nullopt;
    if (!share.empty()) movers.push_back(std::move(*mover));
  }
  return movers;
}

// Cuts motifs, links and cores out of `moment`, and proposes them, dated as early as they can be.
bool prove_growth(Checker& checker, const Moment& moment, const Sketch& sketch) {
  const Budget& budget = checker.timeline().budget();
  std::optional<Skeleton> skeleton;
  try {
    skeleton = skeleton_of(checker.timeline(), moment.cells, sketch);
  } catch (const Refuted&) {
    return false;
  }
  if (!skeleton) return false;
  const auto holds_at = [&](const BigInt& size) {
    const BigInt generation = moment.generation + (size - sketch.periods) * sketch.period;
    return propose(checker, GrowthProof{generation, size, *skeleton});
  };
  const BigInt safe_size = least_safe_size(checker.timeline(), *skeleton);
  if (safe_size <= sketch.periods) return holds_at(safe_size) || holds_at(sketch.periods);
  // One period is a cheap test before a long run.
  return same_cells(checker.trajectory().at(moment.generation + sketch.period),
                    cells_at_size(*skeleton, sketch.periods + 1, budget), budget) &&
         holds_at(safe_size);
}

}  // namespace

Strategy skeleton_strategy(Frontier& frontier) {
  return [&frontier, search = SkeletonSearch{frontier.timeline, frontier.start.box(),
                                             frontier.hinted_periods}]() mutable {
    // A pattern that has hardly spread has just one vertex, which the other strategies have tried.
    if (!frontier.timeline.rule().grid().is_plane() || !frontier.has_spread()) return false;
    const Moment& now = frontier.now();
    // From one round to the next, the population of a figure with no faces doubles at most.
    const bool has_faces = now.cells.population() * 2 > frontier.population_before * 5;
    const std::optional<Sketch> sketch = search.sketch(now, frontier.search_steps() / 8, has_faces);
    if (!sketch) return false;
    if (has_faces || !sketch->edges.empty()) return prove_growth(frontier.checker, now, *sketch);
    std::optional<std::vector<Mover>> movers =
        movers_of_sketch(frontier.timeline, now.cells, *sketch);
    return movers && prove_ash(frontier.checker, now.generation, std::move(*movers));
  };
}

}  // namespace lifefate

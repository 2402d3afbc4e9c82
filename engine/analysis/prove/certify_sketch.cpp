#include "engine/analysis/prove/certify_sketch.hpp"

#include <algorithm>
#include <utility>

#include "engine/analysis/prove/cycle.hpp"
#include "engine/cells/cell_algebra.hpp"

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

// A skeleton with no cores yet, whose chains are the middles of the edges carried on to their ends.
Skeleton bare_chains(const Cells& cells, const Sketch& sketch, const Budget& budget) {
  Skeleton skeleton{sketch.period, {}, {}};
  for (const Point& step : sketch.steps) skeleton.cores.push_back({{}, step});
  for (const auto& [from, to] : sketch.edges) {
    const Point pitch = sketch.steps[to] - sketch.steps[from];
    const Point middle = sketch.place(from) + pitch * (sketch.periods / 2);
    const Cells link =
        crop(cells, slab_at(middle, pitch, sketch.thickness + sketch.period), budget);
    skeleton.chains.push_back({link.shifted(sketch.origin - middle), from, to});
  }
  return skeleton;
}

// How many links at each end of the chains differ from the cells, or may.
std::optional<BigInt> irregular_links(const Cells& cells, const Sketch& sketch,
                                      const Skeleton& bare, const Budget& budget) {
  const Cells differences = combine(cells, bare.at_size(sketch.periods, budget),
                                    SetOperation::kSymmetricDifference, budget);
  const std::optional<std::vector<Cells>> shares = shared_out(differences, sketch, budget);
  if (!shares) return std::nullopt;
  BigInt links;
  for (const Skeleton::Chain& chain : bare.chains) {
    for (const std::size_t vertex : {chain.from, chain.to}) {
      if ((*shares)[vertex].empty()) continue;
      const Box box = (*shares)[vertex].box().shifted(-sketch.place(vertex));
      const BigInt radius = std::max(chebyshev_length(box.corner()), chebyshev_length(box.end()));
      links = std::max(links, radius / chebyshev_length(bare.pitch(chain)));
    }
  }
  return links + 2;
}

}  // namespace

Box slab_at(const Point& place, const Point& pitch, const BigInt& margin) {
  if (abs(pitch.x) >= abs(pitch.y)) {
    return {place.x, place.y - margin - abs(pitch.y), abs(pitch.x),
            (margin + abs(pitch.y)) * 2 + 1};
  }
  return {place.x - margin - abs(pitch.x), place.y, (margin + abs(pitch.x)) * 2 + 1, abs(pitch.y)};
}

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

std::optional<GrowthCertificate> certify_growth(const Timeline& timeline, const Moment& start,
                                                const Moment& moment, const Sketch& sketch) {
  const Budget& budget = timeline.budget();
  Skeleton skeleton = bare_chains(moment.cells, sketch, budget);
  if (!skeleton.least_safe_size()) return std::nullopt;
  const std::optional<BigInt> slack = irregular_links(moment.cells, sketch, skeleton, budget);
  if (!slack || *slack * 4 > sketch.periods) return std::nullopt;

  // The chains lose their irregular ends, and whatever is then left over belongs to the cores.
  const BigInt size = sketch.periods - *slack * 2;
  for (Skeleton::Chain& chain : skeleton.chains) {
    chain.link = chain.link.shifted((sketch.steps[chain.from] + sketch.steps[chain.to]) * *slack);
  }
  const std::optional<std::vector<Cells>> cores =
      shared_out(subtract(moment.cells, skeleton.at_size(size, budget), budget), sketch, budget);
  if (!cores) return std::nullopt;
  for (std::size_t i = 0; i < cores->size(); ++i) {
    skeleton.cores[i].cells = (*cores)[i].shifted(-sketch.steps[i] * size);
  }

  const BigInt safe_size = skeleton.least_safe_size().value();
  const BigInt generation = moment.generation + (safe_size - size) * sketch.period;
  const Moment& from = safe_size < size ? start : moment;
  GrowthCertificate certificate{std::move(skeleton), safe_size,
                                timeline.advance(from, generation - from.generation)};
  if (check_growth(timeline, certificate)) return certificate;
  certificate.size = size;
  certificate.moment = moment;
  if (check_growth(timeline, certificate)) return certificate;
  return std::nullopt;
}

}  // namespace lifefate

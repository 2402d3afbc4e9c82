#include "engine/prove/skeleton_search.hpp"

#include <algorithm>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/proximity.hpp"
#include "engine/numbers/primes.hpp"
#include "engine/periods/cycle.hpp"
#include "engine/periods/fingerprint.hpp"
#include "engine/verify/skeleton.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kMostVertices = 64;
// A sketch needs the pattern to be this many times older than its period and its first size.
constexpr std::int64_t kLeastAge = 64;

// The simple fraction that `distance`/`time` is unusually close to, if there is one: the convergent
// of its continued fraction whose error is least for the size of its denominator.
std::optional<Fraction> likely_speed(const BigInt& distance, const BigInt& time) {
  std::optional<Fraction> best;
  BigInt least_doubt = time / 32;
  Point rest{distance, time};
  Point convergent{1, 0};
  Point previous{0, 1};
  while (rest.y != 0) {
    const BigInt quotient = rest.x / rest.y;
    rest = {rest.y, rest.x - quotient * rest.y};
    previous = std::exchange(convergent, convergent * quotient + previous);
    const auto& [cells, generations] = convergent;
    if (generations * generations * generations * 64 > time) break;
    const BigInt doubt = (abs(distance * generations - cells * time) + generations) * generations;
    if (doubt < least_doubt) {
      least_doubt = doubt;
      best = Fraction{cells, generations};
    }
  }
  return best;
}

std::optional<Velocity> likely_velocity(const Point& distance, const BigInt& time) {
  const std::optional<Fraction> x = likely_speed(distance.x, time);
  const std::optional<Fraction> y = likely_speed(distance.y, time);
  return x && y ? std::optional{Velocity{*x, *y}} : std::nullopt;
}

// A corner of the hull, and so near a vertex.
Point first_cell(const Cells& cells, const Budget& budget) {
  const Box box = cells.box();
  return crop(cells, {box.x, box.y, box.width, 1}, budget).box().corner();
}

void lengthen_period(Sketch& sketch, const BigInt& factor) {
  sketch.period *= factor;
  for (Point& step : sketch.steps) step = step * factor;
}

bool lies_between(const Point& point, const Point& a, const Point& b) {
  const Point to_a = a - point;
  const Point to_b = b - point;
  return cross(to_a, to_b) == 0 && to_a.x * to_b.x + to_a.y * to_b.y < 0;
}

void find_edges(const Cells& cells, Sketch& sketch) {
  const std::vector<Point>& steps = sketch.steps;
  sketch.edges.clear();
  for (std::size_t to = 0; to < steps.size(); ++to) {
    for (std::size_t from = 0; from < to; ++from) {
      const auto is_between = [&](const Point& step) {
        return lies_between(step, steps[from], steps[to]);
      };
      // Another edge may cross one of these places, but hardly both.
      const auto has_cells_at = [&](int percent) {
        const Point place =
            sketch.place(from) + (steps[to] - steps[from]) * (sketch.periods * percent / 100);
        return has_cells_in(cells, box_around(place, sketch.thickness + sketch.period * 2));
      };
      if (std::ranges::none_of(steps, is_between) && has_cells_at(43) && has_cells_at(61)) {
        sketch.edges.emplace_back(from, to);
      }
    }
  }
}

// Where two streams cross there must be a vertex. It divides each edge in a simple ratio, so it
// repeats with both once the period is multiplied by the denominators.
bool add_a_crossing(Sketch& sketch) {
  for (const auto& [a, b] : sketch.edges) {
    for (const auto& [c, d] : sketch.edges) {
      const std::vector<Point> steps = sketch.steps;
      if (!segments_cross(steps[a], steps[b], steps[c], steps[d])) continue;
      const BigInt turn = cross(steps[b] - steps[a], steps[d] - steps[c]);
      const Fraction along_first{cross(steps[c] - steps[a], steps[d] - steps[c]), turn};
      const Fraction along_second{cross(steps[c] - steps[a], steps[b] - steps[a]), turn};
      const BigInt factor = lcm(along_first.denominator(), along_second.denominator());
      lengthen_period(sketch, factor);
      sketch.steps.push_back(sketch.steps[a] + (steps[b] - steps[a]) *
                                                   (along_first * Fraction{factor, 1}).numerator());
      return true;
    }
  }
  return false;
}

}  // namespace

SkeletonSearch::SkeletonSearch(const Timeline& timeline, const Box& start)
    : timeline_{timeline}, origin_{start.centre()}, size_{start.longer_side() + 16} {}

std::optional<BigInt> SkeletonSearch::period_at(const Velocity& velocity, const Moment& moment,
                                                const Sketch& sketch, std::int64_t steps) {
  const Budget& budget = timeline_.budget();
  const Box window = box_around(origin_ + velocity.over(moment.generation), sketch.thickness);
  const auto view = [&](const Cells& cells, const BigInt& time) {
    return crop(cells.shifted(-velocity.over(time)), window, budget);
  };
  const Cells first = view(moment.cells, 0);
  const auto returns = [&](const BigInt& time) {
    return same_cells(first, view(timeline_.advance(moment.cells, time), time), budget);
  };
  const auto key = [&](const Cells& cells, const BigInt& time) {
    const Cells seen = view(cells, time);
    return fingerprint(seen) + hash_value(seen.box().corner());
  };

  if (first.empty()) return std::nullopt;
  if (const auto known = periods_.find(velocity);
      known != periods_.end() && returns(known->second)) {
    return known->second;
  }
  const BigInt unit = velocity.unit_time();
  std::optional<BigInt> period = lcm(sketch.period, unit * 4);
  if (!returns(*period)) {
    period.reset();
    for (std::int64_t tried = 8; !period && tried <= steps; tried *= 2) {
      period = search_period(timeline_, moment.cells, unit, tried, key, returns);
    }
  }
  if (!period) return std::nullopt;
  const BigInt units = *period / unit;
  const auto returns_after = [&](const BigInt& count) { return returns(unit * count); };
  return periods_[velocity] = unit * least_period(units, units, returns_after, budget);
}

bool SkeletonSearch::find_vertices(const Moment& moment, std::int64_t steps, Sketch& sketch) {
  const Budget& budget = timeline_.budget();
  std::vector<Velocity> velocities;
  for (Cells unexplained = moment.cells; !unexplained.empty();) {
    const Point place = first_cell(unexplained, budget) - origin_;
    const std::optional<Velocity> velocity = likely_velocity(place, moment.generation);
    if (!velocity || velocities.size() == kMostVertices ||
        std::ranges::find(velocities, *velocity) != velocities.end()) {
      return false;
    }
    const BigInt stray = chebyshev_length(place - velocity->over(moment.generation));
    sketch.thickness = std::max(sketch.thickness, stray * 2);
    const std::optional<BigInt> period = period_at(*velocity, moment, sketch, steps);
    if (!period) return false;

    const BigInt factor = lcm(sketch.period, *period) / sketch.period;
    lengthen_period(sketch, factor);
    if (moment.generation < sketch.period * kLeastAge) return false;
    velocities.push_back(*velocity);
    sketch.steps.push_back(velocity->over(sketch.period));

    const bool starts_over = factor != 1 || sketch.steps.size() == 1;
    if (starts_over) unexplained = timeline_.advance(moment.cells, sketch.period);
    for (const Point& step : std::span{sketch.steps}.last(starts_over ? sketch.steps.size() : 1)) {
      unexplained = subtract(unexplained, moment.cells.shifted(step), budget);
    }
  }
  return true;
}

std::optional<Sketch> SkeletonSearch::sketch(const Moment& moment, std::int64_t steps) {
  if (moment.generation < size_ * kLeastAge) return std::nullopt;
  // A far-flung pattern is old at its first try, when its velocities may yet be misjudged.
  steps = std::min(steps, std::int64_t{32} << std::min(tries_++ / 2, 24));
  Sketch sketch;
  sketch.origin = origin_;
  // It grows without bound, but ever more slowly than the pattern.
  sketch.thickness = size_ << std::max((moment.generation / size_).bit_length() / 2 - 3, 0);
  if (!find_vertices(moment, steps, sketch)) return std::nullopt;
  do {
    sketch.periods = moment.generation / sketch.period;
    if (sketch.periods < kLeastAge || sketch.steps.size() > kMostVertices) return std::nullopt;
    find_edges(moment.cells, sketch);
  } while (add_a_crossing(sketch));
  return sketch;
}

}  // namespace lifefate

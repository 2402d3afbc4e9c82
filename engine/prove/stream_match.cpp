#include "engine/prove/stream_match.hpp"

#include <algorithm>
#include <tuple>

#include "engine/cells/cell_algebra.hpp"
#include "engine/objects/clusters.hpp"

namespace lifefate {
namespace {

constexpr int kShipPeriod = 4;
constexpr std::int64_t kMostChangingCells = 1'000'000;
constexpr std::size_t kLargestTrace = 32;
// A gap that is commoner than this is that of a regular stream, and tells nothing.
constexpr std::size_t kMostAlike = 4;
constexpr int kFewestVotes = 3;

// Ships of one velocity that were seen at `generation`, and have moved by `shift` since.
struct Drift {
  Velocity velocity;
  int generation;
  Point shift;
  int votes = 0;
};

// The time in which `velocity` covers `distance`, if it does so in whole periods of a ship.
std::optional<BigInt> time_to_cover(const Point& distance, const Velocity& velocity) {
  const Point step = velocity.over(kShipPeriod);
  if (step == Point{}) return std::nullopt;
  const BigInt count = step.x != 0 ? distance.x / step.x : distance.y / step.y;
  return step * count == distance ? std::optional{count * kShipPeriod} : std::nullopt;
}

}  // namespace

StreamMatch::StreamMatch(const Timeline& timeline, Catalogue& catalogue, const Cells& start)
    : timeline_{timeline}, catalogue_{catalogue}, start_box_{start.box()} {
  Cells cells = start;
  for (int generation = 0; generation < kShipPeriod; ++generation) {
    if (generation > 0) cells = timeline.advance(cells, 1);
    for (Pair& pair : pairs_in(cells))
      pairs_[pair.key].push_back({generation, std::move(pair.place)});
    if (pairs_.empty()) return;
  }
}

// What changes in a ship's period is its *trace*. Still lifes and blinkers have none.
std::vector<StreamMatch::Pair> StreamMatch::pairs_in(const Cells& cells) {
  const Budget& budget = timeline_.budget();
  const Cells changing = toggled(cells, timeline_.advance(cells, kShipPeriod), budget);
  if (changing.population() > kMostChangingCells) return {};
  std::vector<Pair> pairs;
  HashMap<Shape, Point> latest;
  for (const Cluster& trace : clusters_of(changing, 2, budget)) {
    if (trace.shape.size() > kLargestTrace) continue;
    const auto [known, is_new] = velocities_.try_emplace(trace.shape);
    if (is_new) {
      Shape ship = list_cells(crop(cells, trace.box(), budget), budget);
      const auto entry = ship.empty() ? nullptr : catalogue_.look_up(ship, kShipPeriod, budget);
      if (entry && entry->orbit.displacement != Cell{} && kShipPeriod % entry->orbit.period == 0) {
        const auto& [period, moved] = entry->orbit;
        known->second = Velocity::of({moved.x, moved.y}, period);
      }
    }
    if (!known->second) continue;
    const auto [before, is_first] = latest.try_emplace(trace.shape, trace.corner);
    const Point gap = trace.corner - std::exchange(before->second, trace.corner);
    if (!is_first) {
      pairs.push_back(
          {mix(boost::hash<Shape>{}(trace.shape), hash_value(gap)), trace.corner, *known->second});
    }
  }
  return pairs;
}

std::vector<BigInt> StreamMatch::periods_from(const Moment& later) {
  std::map<std::tuple<Velocity, int, BigInt, BigInt>, int> votes;
  int voters = 0;
  for (const auto& [key, place, velocity] : pairs_in(later.cells)) {
    const auto known = pairs_.find(key);
    if (known != pairs_.end() && known->second.size() > kMostAlike) continue;
    ++voters;
    if (known == pairs_.end()) continue;
    for (const auto& [generation, then] : known->second) {
      const Point shift = place - then;
      // Ships that have only flown on tell nothing.
      if (shift != velocity.over(later.generation))
        ++votes[{velocity, generation, shift.x, shift.y}];
    }
  }
  std::vector<Drift> drifts;
  for (const auto& [key, count] : votes) {
    const auto& [velocity, generation, x, y] = key;
    if (count >= std::max(kFewestVotes, voters / 16))
      drifts.push_back({velocity, generation, {x, y}, count});
  }

  // The displacement is 0, or shows in the box, or follows from two streams that go different ways.
  const Box box = later.cells.box();
  std::map<BigInt, int> periods;
  for (const Drift& drift : drifts) {
    const auto consider = [&](const std::optional<BigInt>& flight) {
      if (flight && abs(*flight) * 2 < later.generation) {
        periods[later.generation - drift.generation - *flight] += drift.votes;
      }
    };
    for (const Point& moved :
         {Point{}, box.corner() - start_box_.corner(), box.end() - start_box_.end()}) {
      consider(time_to_cover(drift.shift - moved, drift.velocity));
    }
    for (const Drift& other : drifts) {
      if (other.generation != drift.generation) continue;
      const Velocity apart{drift.velocity.x - other.velocity.x,
                           drift.velocity.y - other.velocity.y};
      consider(time_to_cover(drift.shift - other.shift, apart));
    }
  }
  std::vector<BigInt> best;
  for (const auto& [period, count] : periods) {
    if (count * 2 >= voters) best.push_back(period);
  }
  std::ranges::stable_sort(best, std::greater{},
                           [&](const BigInt& period) { return periods[period]; });
  if (best.size() > 2) best.resize(2);
  return best;
}

}  // namespace lifefate

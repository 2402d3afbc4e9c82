#include "engine/analysis/describe/census.hpp"

#include <algorithm>
#include <tuple>

#include "engine/analysis/describe/phases.hpp"
#include "engine/analysis/objects/clusters.hpp"
#include "engine/core/torus.hpp"

namespace lifefate {
namespace {

using Objects = std::vector<PlacedObject>;

// False, and nothing is added, unless each cluster repeats alone, at `velocity` if one is given.
bool add_objects(const std::vector<Cluster>& clusters, std::int64_t period,
                 const std::optional<Velocity>& velocity, Catalogue& catalogue,
                 const Budget& budget, Objects& objects) {
  const std::size_t count_before = objects.size();
  for (const auto& [corner, shape] : clusters) {
    const auto entry = catalogue.look_up(shape, period, budget);
    const auto keeps_pace = [&](const Orbit& orbit) {
      return period % orbit.period == 0 &&
             Point{orbit.displacement.x, orbit.displacement.y} * (period / orbit.period) ==
                 velocity->over(period);
    };
    if (!entry || (velocity && !keeps_pace(entry->orbit))) {
      objects.resize(count_before);
      return false;
    }
    for (const auto& [apgcode, box] : entry->objects)
      objects.push_back({apgcode, box.shifted(corner)});
  }
  return true;
}

bool add_mover(const Timeline& timeline, Catalogue& catalogue, const Mover& mover,
               Objects& objects) {
  const Budget& budget = timeline.budget();
  if (mover.cells.population() > kMostClusteredCells || !is_walkable(mover.cells, mover.period)) {
    return false;
  }
  const std::int64_t period = mover.period.to_int64();
  const Cells envelope = timeline.envelope(mover.cells, period);
  if (add_objects(clusters_in(envelope, mover.cells, 2, budget), period, mover.velocity(),
                  catalogue, budget, objects)) {
    return true;
  }
  // A large spaceship may hold a glider that is in flight for all of one period.
  const Box box = mover.cells.box();
  if (mover.displacement == Point{} || !box.area().fits_int64()) return false;
  std::vector<Cluster> whole(1);
  whole.front() = {box.corner(), list_cells(mover.cells, budget)};
  return add_objects(whole, period, mover.velocity(), catalogue, budget, objects);
}

Objects in_reading_order(Objects objects) {
  std::ranges::sort(objects, {}, [](const PlacedObject& object) {
    return std::tie(object.box.y, object.box.x, object.apgcode);
  });
  return objects;
}

}  // namespace

std::optional<Objects> objects_of(const Timeline& timeline, Catalogue& catalogue,
                                  const std::vector<Mover>& movers) {
  Objects objects;
  for (const Mover& mover : movers) {
    if (!add_mover(timeline, catalogue, mover, objects)) return std::nullopt;
  }
  return in_reading_order(std::move(objects));
}

std::optional<Objects> objects_on_grid(const Timeline& timeline, Catalogue& catalogue,
                                       const Cells& cells, const BigInt& period) {
  constexpr std::int64_t kLongestPeriod = 1024;
  const Budget& budget = timeline.budget();
  const Grid& grid = timeline.rule().grid();
  if (cells.population() * 9 > kMostClusteredCells) return std::nullopt;
  const Box area = grid.area(cells.box());
  const Cells copies =
      grid.is_torus()
          ? tile(cells, {grid.width, grid.height},
                 {area.x - area.width, area.y - area.height, area.width * 3, area.height * 3},
                 budget)
          : cells;
  // The parts of one oscillator may lie well apart in some phases.
  for (const int reach : {2, 4, 8, 16}) {
    std::vector<Cluster> clusters = clusters_of(copies, reach, budget);
    std::erase_if(clusters,
                  [&](const Cluster& each) { return !area.contains(box_around(each.corner, 0)); });
    BigInt population;
    for (const Cluster& cluster : clusters) population += cluster.shape.size();
    if (population != cells.population()) break;
    Objects objects;
    if (add_objects(clusters, std::min(period, BigInt{kLongestPeriod}).to_int64(), std::nullopt,
                    catalogue, budget, objects)) {
      return in_reading_order(std::move(objects));
    }
  }
  return std::nullopt;
}

Census census_of(const Objects& objects) {
  Census census;
  for (const PlacedObject& object : objects) census[object.apgcode] += 1;
  return census;
}

}  // namespace lifefate

#include "engine/verify/census.hpp"

#include <algorithm>
#include <tuple>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/torus.hpp"
#include "engine/objects/clusters.hpp"
#include "engine/verify/phases.hpp"

namespace lifefate {
namespace {

using Objects = std::vector<PlacedObject>;

// False, and nothing is added, unless each cluster is itself again after `period` when alone, and
// moves at `velocity` if one is given.
bool add_objects(const std::vector<Cluster>& clusters, std::int64_t period,
                 const std::optional<Velocity>& velocity, Catalogue& catalogue,
                 const Budget& budget, Objects& objects) {
  const std::size_t count_before = objects.size();
  for (const auto& [corner, shape] : clusters) {
    const auto entry = catalogue.look_up(shape, period, budget);
    const auto keeps_pace = [&](const Orbit& orbit) {
      return Point{orbit.displacement.x, orbit.displacement.y} * (period / orbit.period) ==
             velocity->over(period);
    };
    if (!entry || period % entry->orbit.period != 0 || (velocity && !keeps_pace(entry->orbit))) {
      objects.resize(count_before);
      return false;
    }
    for (const auto& [apgcode, box, orbit] : entry->objects) {
      objects.push_back({apgcode,
                         box.shifted(corner),
                         orbit.period,
                         {orbit.displacement.x, orbit.displacement.y}});
    }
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
  if (add_objects(clusters_in(envelope, mover.cells, timeline.rule().touching_distance(), budget),
                  period, mover.velocity(), catalogue, budget, objects)) {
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

// Whether the grid's cells are at every generation the union of the clusters, each run alone.
bool go_on_alone(const Timeline& timeline, const ShapeStepper& stepper,
                 std::vector<Cluster> clusters, Cells cells, std::int64_t period) {
  const Budget& budget = timeline.budget();
  const Grid& grid = timeline.rule().grid();
  for (std::int64_t time = 0; time < period; ++time) {
    for (Cluster& cluster : clusters) cluster.shape = stepper.step(cluster.shape, time);
    cells = timeline.advance(cells, 1);
    const Cells apart = cells_of(clusters, budget).with_parity(cells.is_odd());
    if (apart.population() != cells.population() ||
        !same_cells(grid.is_torus() ? shift_on_torus(apart, {}, grid, budget) : apart, cells,
                    budget)) {
      return false;
    }
  }
  return true;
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

std::optional<GridObjects> objects_on_grid(const Timeline& timeline, Catalogue& catalogue,
                                           const Cells& cells, const BigInt& period) {
  const Budget& budget = timeline.budget();
  const Grid& grid = timeline.rule().grid();
  if (cells.population() * 9 > kMostClusteredCells || !is_walkable(cells, period) ||
      cells.population() * period > kMostCellPhases) {
    return std::nullopt;
  }
  const Box area = grid.area(cells.box());
  const auto with_copies = [&](const Cells& part) {
    if (!grid.is_torus()) return part;
    return unroll_torus(
        part, grid, {area.x - area.width, area.y - area.height, area.width * 3, area.height * 3},
        budget);
  };
  const Cells copies = with_copies(cells);
  const auto attempt = [&](std::vector<Cluster> clusters) -> std::optional<GridObjects> {
    std::erase_if(clusters,
                  [&](const Cluster& each) { return !area.contains(box_around(each.corner, 0)); });
    Cells unwrapped = cells_of(clusters, budget);
    Objects objects;
    if (unwrapped.population() != cells.population() ||
        !add_objects(clusters, period.to_int64(), std::nullopt, catalogue, budget, objects) ||
        !go_on_alone(timeline, catalogue.stepper(), clusters, cells, period.to_int64())) {
      return std::nullopt;
    }
    return GridObjects{in_reading_order(std::move(objects)), std::move(unwrapped)};
  };
  // The parts of one object may lie well apart in some phases. An envelope joins them, but that of
  // a ship goes all round a torus.
  const int touching = timeline.rule().touching_distance();
  for (const int times : {1, 2, 4, 8}) {
    if (auto found = attempt(clusters_of(copies, touching * times, budget))) return found;
  }
  return attempt(
      clusters_in(with_copies(timeline.envelope(cells, period)), copies, touching, budget));
}

Census census_of(const Objects& objects) {
  Census census;
  for (const PlacedObject& object : objects) census[object.apgcode] += 1;
  return census;
}

}  // namespace lifefate

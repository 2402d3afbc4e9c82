// Prints the work that the engines do on fixed patterns, and the speed of each SIMD target. The
// counts, which --counts prints alone, are the same on every machine, and a test compares them with
// signature.txt.

#include <fmt/format.h>

#include <exception>
#include <random>
#include <string_view>

#include "engine/cells/cell_algebra.hpp"
#include "engine/cells/random_cells.hpp"
#include "engine/universe/universe.hpp"
#include "formats/load.hpp"

namespace lifefate {
namespace {

void print_count(std::string_view name, const Cells& cells, const BigInt& generations,
                 const Universe::Options& options = {}) {
  Universe universe{options};
  const Cells later = universe.advance(cells, {}, generations);
  const Plane::Stats stats = universe.stats();
  fmt::print("{:12} {} nodes, {} results, {} collections, {} shifts, {} tile visits, {} cells\n",
             name, stats.hashlife.nodes, stats.hashlife.results, stats.hashlife.collections,
             stats.hashlife.shifts, stats.tile_visits, grouped(later.population()));
}

// Two long streams of gliders at uneven distances, which pass each other.
Cells passing_streams() {
  const Cells glider = load_input("bo$2bo$3o!").cells;
  const Cells oncoming = transform(glider, {.flip_x = true, .flip_y = true});
  std::minstd_rand random;
  Cells streams;
  for (std::int64_t i = 0, ahead = 0, behind = 0; i < 1000; ++i) {
    behind -= 9 + static_cast<std::int64_t>(random() % 23);
    ahead += 9 + static_cast<std::int64_t>(random() % 23);
    streams = unite(streams,
                    unite(glider.shifted({behind, behind}), oncoming.shifted({ahead + 40, ahead})));
  }
  return streams;
}

void print_counts() {
  for (const char* const name : {"gosper-gun", "acorn", "r-pentomino"}) {
    print_count(name, load_input(name).cells, pow(10, 18));
  }
  // Under a cap on memory, the moments of collection would depend on the machine.
  print_count("collected", random_cells({256, 256}), 4096,
              {.engine = Engine::kHashLife, .force_collection = true});
  print_count("streams", passing_streams(), 1 << 17);
}

void print_target_speeds() {
  const Cells soup = random_cells({2048, 2048});
  for (const SimdTarget target : supported_targets()) {
    const Budget clock;
    const Cells later = Universe{{.simd = target}}.advance(soup, {}, 4096);
    fmt::print("{:12} {:.2f} s for a soup of 2048x2048 to generation 4,096, {} cells\n",
               name_of(target), clock.elapsed_seconds(), grouped(later.population()));
  }
}

}  // namespace
}  // namespace lifefate

int main(int argc, char** argv) {
  try {
    lifefate::print_counts();
    if (argc < 2 || std::string_view{argv[1]} != "--counts") lifefate::print_target_speeds();
  } catch (const std::exception&) {
    std::terminate();
  }
}

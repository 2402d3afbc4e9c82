// Prints the work that the engines do on fixed patterns, and the speed of each SIMD target. The
// counts, which --counts prints alone, are the same on every machine, and a test compares them with
// signature.txt.

#include <fmt/format.h>

#include <exception>
#include <string_view>

#include "engine/cells/random_cells.hpp"
#include "engine/universe/universe.hpp"
#include "formats/load.hpp"

namespace lifefate {
namespace {

void print_counts() {
  for (const char* const name : {"gosper-gun", "acorn", "r-pentomino"}) {
    Universe universe;
    const Pattern later = universe.advance(load_input(name), pow(10, 18));
    const Plane::Stats stats = universe.stats();
    fmt::print("{:12} {} nodes, {} results, {} tile visits, {} cells\n", name, stats.hashlife.nodes,
               stats.hashlife.results, stats.tile_visits, grouped(later.cells.population()));
  }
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

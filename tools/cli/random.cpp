#include <fmt/format.h>

#include "engine/cells/random_cells.hpp"
#include "formats/read/placement.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/destination.hpp"
#include "tools/report/json.hpp"

namespace lifefate {

void random_command(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const auto& [width, height] = arguments.size;
  if (width == 0 || height == 0) throw UsageError{"a random pattern needs sides of 1 or more"};
  if (arguments.json && !arguments.output) {
    throw UsageError{"--json needs -o FILE, or the pattern and the report would share stdout"};
  }
  const Destination destination{invocation, arguments.output.value_or("-")};
  const std::string seed = arguments.seed.value_or(fresh_seed());
  const Budget budget{invocation.limits([] { return "filling"; })};

  Box frame{0, 0, width, height};
  const Cells cells = random_cells({width, height, arguments.density, seed}, budget);
  Pattern pattern =
      place_on_grid({.cells = cells, .frame = frame}, "random", invocation.load_options());
  frame = frame.shifted(pattern.cells.centre() - cells.centre());
  if (!pattern.rule.grid().holds(frame)) {
    throw UsageError{"the pattern is larger than its " + pattern.rule.grid().describe()};
  }
  pattern.notes.comments.push_back(
      fmt::format("Random, density {}, seed {}", arguments.density, seed));
  destination.save(pattern, budget, frame);
  invocation.report([&] { return pattern_json("random", pattern); });
}

}  // namespace lifefate

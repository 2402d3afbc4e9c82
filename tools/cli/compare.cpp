#include "engine/cells/compare.hpp"

#include <vector>

#include "tools/cli/commands.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void compare_command(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const Budget budget{invocation.limits([] { return "comparing"; })};
  std::vector<Pattern> patterns;
  invocation.for_each_input([&](const std::string& input) {
    patterns.push_back(load_input(input, invocation.load_options(), budget));
  });
  if (patterns.size() != 2) return;
  const std::optional<Match> match =
      match_patterns(patterns[0], patterns[1], arguments.tolerance, budget);
  invocation.report(
      [&] { return comparison_json(arguments.inputs[0], arguments.inputs[1], match); },
      [&] { return comparison_text(patterns[0], patterns[1], match); });
  if (!match) invocation.record(Outcome::kMismatch);
}

}  // namespace lifefate

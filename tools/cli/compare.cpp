#include "engine/analysis/compare.hpp"

#include <vector>

#include "tools/cli/commands.hpp"
#include "tools/cli/session.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void compare_command(Session& session) {
  const Arguments& arguments = session.arguments();
  const Budget budget{session.limits([] { return "comparing"; })};
  std::vector<Pattern> patterns;
  session.for_each_input([&](const std::string& input) {
    patterns.push_back(load_input(input, session.load_options(), budget));
  });
  if (patterns.size() != 2) return;
  const std::optional<Match> match =
      match_patterns(patterns[0], patterns[1], arguments.tolerance, budget);
  session.report([&] { return comparison_json(arguments.inputs[0], arguments.inputs[1], match); },
                 [&] { return comparison_text(patterns[0], patterns[1], match); });
  if (!match) session.record(Outcome::kMismatch);
}

}  // namespace lifefate

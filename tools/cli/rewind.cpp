#include "engine/study/rewind.hpp"

#include "tools/cli/commands.hpp"
#include "tools/cli/destination.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void rewind_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.for_each_input([&](const std::string& input) {
    const std::string source = source_name(input);
    const Budget budget{invocation.limits([&] { return source + ": rewinding"; })};
    if (destination) destination->check();
    const Pattern earlier =
        rewind(invocation.solver(), load_input(input, invocation.load_options(), budget),
               invocation.arguments().generations, budget);
    if (destination) destination->save(earlier, budget);
    invocation.report([&] { return pattern_json(input, earlier); },
                      [&] { return pattern_text(source, earlier); });
  });
}

}  // namespace lifefate

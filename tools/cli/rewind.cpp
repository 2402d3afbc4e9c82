#include "engine/study/rewind.hpp"

#include "tools/cli/commands.hpp"
#include "tools/cli/destination.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void rewind_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.share_patterns([&](Invocation& own, Subject& subject) {
    subject.status = [] { return "rewinding"; };
    if (destination) destination->check(subject.pattern);
    const Pattern earlier =
        rewind(own.solver(), subject.pattern, own.arguments().generations, subject.budget);
    if (destination) destination->save(earlier, subject.budget);
    own.report([&] { return pattern_json(subject.input, earlier); },
               [&] { return pattern_text(source_name(subject.input), earlier); });
  });
}

}  // namespace lifefate

#include "engine/analysis/classify.hpp"

#include <fmt/format.h>

#include "formats/printable.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

std::string class_text(FateClass kind, const std::optional<BigInt>& period) {
  return std::string{name_of(kind)} + (period ? ":" + period->to_string() : "");
}

// How the fate falls short of `--expect`. Empty if it doesn't.
std::string shortfall(const Fate& fate, const Arguments& arguments) {
  if (!arguments.expect) return {};
  const auto& [kind, period] = *arguments.expect;
  if (fate.kind != kind || (period && fate.period != period)) {
    return fmt::format("expected {}, found {}", class_text(kind, period),
                       class_text(fate.kind, fate.period));
  }
  if (arguments.strict && fate.lifespan.value_or(0) != 0) {
    return "it takes " + counted(*fate.lifespan, "generation") +
           " to settle, and --strict allows none";
  }
  return fate.has_stray_ash ? "it leaves stray ash, and --strict allows none" : "";
}

}  // namespace

void classify_command(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  invocation.for_each_input([&](const std::string& input) {
    const std::string source = source_name(input);
    const Budget budget{invocation.limits([&] { return source + ": looking for a proof"; })};
    const Pattern pattern = load_input(input, invocation.load_options(), budget);
    const Fate fate = invocation.classifier().classify(
        pattern, {arguments.max_generations, arguments.strict}, budget);
    invocation.report([&] { return fate_json(input, pattern.rule, fate, arguments.objects); },
                      [&] {
                        return (invocation.has_many_inputs() ? printable(source) + ": " : "") +
                               fate_text(pattern.rule, fate, arguments.objects);
                      });

    if (fate.kind == FateClass::kUnknown) {
      invocation.record(Outcome::kNoAnswer);
    } else if (const std::string complaint = shortfall(fate, arguments); !complaint.empty()) {
      if (!arguments.quiet) invocation.console().error(source + ": " + complaint);
      invocation.record(Outcome::kMismatch);
    }
  });
}

}  // namespace lifefate

#include <fmt/format.h>

#include "engine/universe/stages.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/destination.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

BigInt generations_to_run(const Arguments& arguments, const Pattern& pattern) {
  if (!arguments.until) return arguments.generations;
  if (*arguments.until < pattern.generation) {
    throw InputError{fmt::format("it is at generation {}, past --until {}",
                                 grouped(pattern.generation), grouped(*arguments.until))};
  }
  return *arguments.until - pattern.generation;
}

// No further signal stops this, since `timeout` and schedulers may send theirs twice.
void save_last_checkpoint(Invocation& invocation, const Destination& destination,
                          const Pattern& pattern) {
  Budget::Limits limits = invocation.limits();
  limits.interrupt = nullptr;
  destination.save(pattern, Budget{limits});
  if (invocation.arguments().quiet) return;
  invocation.console().error(fmt::format("{}: saved generation {}", *invocation.arguments().output,
                                         brief(pattern.generation)));
}

void run_one(Invocation& invocation, Subject& subject,
             const std::optional<Destination>& destination) {
  const Arguments& arguments = invocation.arguments();
  const Budget& budget = subject.budget;
  Pattern& pattern = subject.pattern;
  if (destination) destination->check(pattern);
  const BigInt generations = generations_to_run(arguments, pattern);
  BigInt finished_stages;
  subject.status = [&] {
    return fmt::format("generation {} of {}",
                       brief(finished_stages + invocation.solver().universe().progress()),
                       brief(generations));
  };
  try {
    if (arguments.checkpoint && destination) {
      advance_in_stages(
          invocation.solver().universe(), pattern, generations, *arguments.checkpoint,
          [&](const Pattern& so_far) { destination->save(so_far, budget); }, finished_stages,
          budget);
    } else {
      pattern = invocation.solver().advance(std::move(pattern), generations, budget);
    }
    subject.status = [] { return "writing"; };
    if (destination) destination->save(pattern, budget);
  } catch (const Interrupted&) {
    if (finished_stages > 0) save_last_checkpoint(invocation, *destination, pattern);
    throw;
  }
}

}  // namespace

void run_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.share_patterns([&](Invocation& own, Subject& subject) {
    run_one(own, subject, destination);
    own.report([&] { return pattern_json(subject.input, subject.pattern); },
               [&] { return pattern_text(source_name(subject.input), subject.pattern); });
  });
}

void convert_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.share_patterns([&](Invocation& own, Subject& subject) {
    run_one(own, subject, destination);
    own.report([&] { return pattern_json(subject.input, subject.pattern); });
  });
}

}  // namespace lifefate

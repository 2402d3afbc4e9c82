#include <fmt/format.h>

#include "engine/universe/stages.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/destination.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

std::optional<Destination> destination_of(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.output) {
    if (arguments.format) throw UsageError{"--to needs -o FILE, or -o - for stdout"};
    return std::nullopt;
  }
  if (invocation.has_many_inputs()) throw UsageError{"-o takes the pattern of just one INPUT"};
  Destination destination{invocation, *arguments.output};
  if (arguments.checkpoint && !destination.is_resumable()) {
    throw UsageError{"--checkpoint needs an RLE or Macrocell file, which keep the generation"};
  }
  return destination;
}

BigInt generations_to_run(const Arguments& arguments, const Pattern& pattern) {
  if (!arguments.until) return arguments.generations;
  if (*arguments.until < pattern.generation) {
    throw InputError{fmt::format("it is at generation {}, past --until {}",
                                 grouped(pattern.generation), grouped(*arguments.until))};
  }
  return *arguments.until - pattern.generation;
}

Pattern run_one(Invocation& invocation, const std::string& input,
                const std::optional<Destination>& destination) {
  const Arguments& arguments = invocation.arguments();
  const std::string source = source_name(input);
  const char* phase = "reading";
  BigInt generations;
  BigInt finished_stages;
  const Budget budget{invocation.limits([&] {
    if (phase != nullptr) return fmt::format("{}: {}", source, phase);
    return fmt::format("{}: generation {} of {}", source,
                       brief(finished_stages + invocation.solver().universe().progress()),
                       brief(generations));
  })};

  if (destination) destination->check();
  Pattern pattern = load_input(input, invocation.load_options(), budget);
  generations = generations_to_run(arguments, pattern);
  phase = nullptr;
  if (arguments.checkpoint && destination) {
    pattern = advance_in_stages(
        invocation.solver().universe(), std::move(pattern), generations, *arguments.checkpoint,
        [&](const Pattern& so_far) { destination->save(so_far, budget); }, finished_stages, budget);
  } else {
    pattern = invocation.solver().advance(std::move(pattern), generations, budget);
  }
  phase = "writing";
  if (destination) destination->save(pattern, budget);
  return pattern;
}

}  // namespace

void run_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.for_each_input([&](const std::string& input) {
    const Pattern pattern = run_one(invocation, input, destination);
    invocation.report([&] { return pattern_json(input, pattern); },
                      [&] { return pattern_text(source_name(input), pattern); });
  });
}

void convert_command(Invocation& invocation) {
  const std::optional<Destination> destination = destination_of(invocation);
  invocation.for_each_input([&](const std::string& input) {
    const Pattern pattern = run_one(invocation, input, destination);
    invocation.report([&] { return pattern_json(input, pattern); });
  });
}

}  // namespace lifefate

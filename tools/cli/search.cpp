#include <fmt/format.h>

#include <atomic>
#include <limits>

#include "engine/cells/random_cells.hpp"
#include "engine/platform/ascii.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void search_command(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!(arguments.first + arguments.soups).fits_int64()) {
    throw UsageError{fmt::format("--soups and --first are too large: the limit on their sum is {}",
                                 grouped(std::numeric_limits<std::int64_t>::max()))};
  }
  SearchReport report{arguments.seed.value_or(fresh_seed()),
                      static_cast<std::uint64_t>(arguments.first.to_int64()),
                      arguments.rule.value_or(Rule{}),
                      {}};
  if (!report.rule.grid().is_plane())
    throw UsageError{"soups run on the plane; give a rule with no grid"};
  if (!report.seed.empty() && is_digit(report.seed.back())) {
    invocation.console().warn(fmt::format(
        "the seed {} ends in a digit, so it shares soups with other seeds, as 1 does with 11",
        excerpt(report.seed)));
  }

  std::atomic<std::uint64_t> finished{0};  // Only the progress line reads it.
  SoupSearch search{
      .rule = report.rule,
      .first = report.first,
      .count = static_cast<std::uint64_t>(arguments.soups.to_int64()),
      .soup = [&](std::uint64_t number) { return soup_cells(report.soup_text(number)); },
      .engine = arguments.engine,
      .threads = arguments.threads,
      .progress = [&](std::uint64_t soups) { finished = soups; }};
  if (arguments.max_generations) search.max_generations = *arguments.max_generations;
  const Budget budget{invocation.limits([&] {
    return fmt::format("seed {}: {} of {} soups", report.seed, grouped(finished.load()),
                       grouped(search.count));
  })};

  std::optional<Failure> failure;
  try {
    search_soups(search, report.census, budget);
  } catch (...) {
    failure = current_failure("");
  }
  invocation.report([&] { return search_json(report); }, [&] { return search_text(report); });
  if (!failure) return;
  const std::uint64_t done = report.census.soups;
  invocation.console().error(fmt::format(
      "{}; to go on: lifefate search --soups {} --seed '{}' --first {}{}{}", failure->message,
      search.count - done, report.seed, report.first + done,
      arguments.rule ? " --rule " + report.rule.to_string() : "",
      arguments.max_generations ? " --max-generations " + search.max_generations.to_string() : ""));
  invocation.record(failure->outcome);
}

}  // namespace lifefate

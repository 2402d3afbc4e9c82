#include <fmt/format.h>

#include "formats/printable.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/certificate.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

std::string class_text(FateClass kind, const std::optional<BigInt>& period) {
  return std::string{name_of(kind)} + (period ? ":" + period->to_string() : "");
}

struct Shortfall {
  Outcome outcome;
  std::string message;
};

// How a proved fate falls short of `--expect`. A field that was left out decides nothing.
std::optional<Shortfall> shortfall(const Verdict& verdict, const Arguments& arguments) {
  if (!arguments.expect) return std::nullopt;
  const Fate& fate = verdict.fate();
  const auto& [kind, period] = *arguments.expect;
  const auto undecided = [&](const std::string& what) {
    return Shortfall{Outcome::kNoAnswer, "can't tell " + what};
  };
  const bool is_sorted_growth = fate.growth && fate.kind != FateClass::kLinearGrowth;
  if (fate.kind == FateClass::kLinearGrowth && !fate.growth) return undecided("the kind of growth");
  if (fate.kind == kind && period && is_sorted_growth && !fate.period)
    return undecided("the period");
  if (fate.kind != kind || (period && fate.period != period)) {
    return Shortfall{Outcome::kMismatch,
                     fmt::format("expected {}, found {}", class_text(kind, period),
                                 class_text(fate.kind, fate.period))};
  }
  if (!arguments.strict) return std::nullopt;
  if (fate.settled_by) {
    if (!fate.has_stray_ash) return undecided("whether it leaves stray ash");
    if (!*fate.has_stray_ash) return std::nullopt;
    return Shortfall{Outcome::kMismatch, "it leaves stray ash, and --strict allows none"};
  }
  if (!fate.lifespan) return undecided("the lifespan");
  if (*fate.lifespan == 0) return std::nullopt;
  return Shortfall{Outcome::kMismatch, "it takes " + counted(*fate.lifespan, "generation") +
                                           " to settle, and --strict allows none"};
}

// A proof that was finished is saved even if the time has run out since.
void save_proof(Invocation& invocation, const std::string& input, const Verdict& verdict) {
  const Arguments& arguments = invocation.arguments();
  Budget::Limits limits = invocation.limits();
  limits.seconds.reset();
  invocation.console().clear_progress();
  save_certificate(certificate_of(input, verdict, arguments.objects), *arguments.certificate,
                   Budget{limits});
}

}  // namespace

void classify_command(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.certificate) {
    if (arguments.certificate->empty())
      throw UsageError{"--certificate needs a file's name, or - for stdout"};
    if (invocation.has_many_inputs())
      throw UsageError{"--certificate takes the proof of just one INPUT"};
    OutputFile::check_writable(*arguments.certificate);
  }
  const ClassifyOptions options{.max_generations = arguments.max_generations,
                                .details = {.stray_ash = arguments.strict,
                                            .is_thorough = arguments.thorough || arguments.objects},
                                .period = arguments.period};
  invocation.for_each_input([&](const std::string& input) {
    const std::string source = source_name(input);
    const Budget budget{invocation.limits([&] { return source + ": looking for a proof"; })};
    const Pattern pattern = load_input(input, invocation.load_options(), budget);
    const Verdict verdict = invocation.solver().classify(pattern, options, budget);
    if (verdict.verified && arguments.certificate) save_proof(invocation, input, verdict);
    invocation.report([&] { return fate_json(input, verdict, arguments.objects); },
                      [&] {
                        return (invocation.has_many_inputs() ? printable(source) + ": " : "") +
                               fate_text(verdict, {true, arguments.objects, advice_for});
                      });

    if (!verdict.verified) {
      invocation.record(Outcome::kNoAnswer);
    } else if (const std::optional<Shortfall> complaint = shortfall(verdict, arguments)) {
      if (!arguments.quiet) invocation.console().error(source + ": " + complaint->message);
      invocation.record(complaint->outcome);
    }
  });
}

}  // namespace lifefate

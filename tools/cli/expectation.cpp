#include "tools/cli/expectation.hpp"

#include <fmt/format.h>

#include "engine/names/object_names.hpp"
#include "engine/objects/apgcode.hpp"
#include "formats/load.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

std::string class_text(FateClass kind, const std::optional<BigInt>& period) {
  return std::string{name_of(kind)} + (period ? ":" + period->to_string() : "");
}

Shortfall undecided(const std::string& what) { return {Outcome::kNoAnswer, "can't tell " + what}; }

std::optional<Shortfall> shortfall_of_class(const Fate& fate, const Expectation& expected) {
  const bool is_sorted_growth = fate.growth && fate.kind != FateClass::kLinearGrowth;
  if (fate.kind == FateClass::kLinearGrowth && !fate.growth) return undecided("the kind of growth");
  if (fate.kind == expected.kind && expected.period && is_sorted_growth && !fate.period)
    return undecided("the period");
  if (fate.kind == expected.kind && (!expected.period || fate.period == expected.period))
    return std::nullopt;
  return Shortfall{Outcome::kMismatch,
                   fmt::format("expected {}, found {}", class_text(expected.kind, expected.period),
                               class_text(fate.kind, fate.period))};
}

// A code may spell any phase and orientation.
bool spells(const std::string& code, const std::string& canonical, const Rule& rule, Solver& solver,
            const Budget& budget) {
  if (code == canonical) return true;
  if (!canonical.starts_with(code.substr(0, code.find('_') + 1))) return false;
  try {
    const Pattern spelt = load_bytes(code, code, {.rule = rule.on({})}, budget);
    return solver.apgcode_of(spelt, Budget{budget, 1}) == canonical;
  } catch (const InputError&) {
    return false;
  }
}

std::optional<Shortfall> shortfall_of_object(const Verdict& verdict, const std::string& code,
                                             Solver& solver, const Budget& budget) {
  const Fate& fate = verdict.fate();
  const bool is_object = fate.period && !fate.settled_by && fate.kind != FateClass::kAsh;
  const bool is_oversized = fate.apgcode && fate.apgcode->starts_with("ov_");
  if (is_object && (!fate.apgcode || (is_oversized && code.size() > kLongestApgcode)))
    return undecided("the apgcode");
  if (fate.apgcode && spells(code, *fate.apgcode, verdict.rule, solver, budget))
    return std::nullopt;
  std::string found = fate.apgcode.value_or(class_text(fate.kind, fate.period));
  if (is_oversized) found = object_in_words(verdict.rule, found);
  return Shortfall{Outcome::kMismatch, fmt::format("expected {}, found {}", code, found)};
}

std::optional<Shortfall> shortfall_of_strictness(const Fate& fate) {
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

}  // namespace

std::optional<Shortfall> shortfall(const Verdict& verdict, const Arguments& arguments,
                                   Solver& solver, const Budget& budget) {
  if (!arguments.expect) return std::nullopt;
  const Expectation& expected = *arguments.expect;
  std::optional<Shortfall> found =
      expected.apgcode ? shortfall_of_object(verdict, *expected.apgcode, solver, budget)
                       : shortfall_of_class(verdict.fate(), expected);
  return found || !arguments.strict ? found : shortfall_of_strictness(verdict.fate());
}

}  // namespace lifefate

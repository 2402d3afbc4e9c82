#include "engine/api/solver.hpp"

#include <new>
#include <stdexcept>

#include "engine/describe/estimate.hpp"
#include "engine/describe/scout.hpp"
#include "engine/periods/cycle.hpp"
#include "engine/platform/limits.hpp"
#include "engine/prove/lifespan.hpp"
#include "engine/prove/prover.hpp"
#include "engine/verify/phases.hpp"

namespace lifefate {

namespace {

std::optional<Statistics> final_statistics(Checker& checker) {
  const Fate& fate = checker.verified().value().fate();
  if (!fate.lifespan || !fate.period || fate.kind == FateClass::kAsh) return std::nullopt;
  return statistics_of(checker.timeline(), {checker.trajectory().at(*fate.lifespan), *fate.period,
                                            fate.displacement.value_or(Point{})});
}

}  // namespace

Checker Solver::checker_for(const Pattern& pattern, const Budget& budget) {
  if (!catalogue_ || !catalogue_->rule().same_transitions(pattern.rule)) {
    catalogue_.emplace(pattern.rule);
    if (small_run_) small_run_->use_rule_of(*catalogue_, SimdTarget::kBest);
  }
  if (!small_run_) small_run_.emplace(*catalogue_, SimdTarget::kBest);
  return {universe_, *catalogue_, pattern, budget};
}

Verdict Solver::classify(const Pattern& pattern, const ClassifyOptions& options,
                         const Budget& budget) {
  Checker checker = checker_for(pattern, budget);
  Frontier frontier{
      universe_, checker, {options.max_generations, options.max_population, options.max_side}};
  Scout scout{universe_, checker.timeline(), frontier.start, options.max_generations};
  std::optional<Unknown> unknown;
  std::optional<Statistics> statistics;
  try {
    prove(frontier, {&small_run_.value(), options.period,
                     [&](const Moment& now) { scout.keep_up_with(now); }});
    if (settles(checker.verified()->proof())) find_lifespan(checker);
    checker.measure(options.details);
    if (options.with_statistics) statistics = final_statistics(checker);
  } catch (const BudgetError& error) {
    unknown = {error.resource(), error.what()};
  } catch (const Refuted& refusal) {
    throw std::logic_error{std::string{"the checker refused the engine's own result: "} +
                           refusal.what()};
  } catch (const std::bad_alloc&) {
    unknown = {Resource::kMemory, "the system has no more memory to give"};
  }
  if (!checker.verified()) {
    unknown->generation = pattern.generation + frontier.generation_reached();
    unknown->estimate = estimate_growth(scout.samples(), scout.valleys());
  }
  return {pattern.rule, checker.verified(), std::move(unknown), std::move(statistics)};
}

Verdict Solver::verify(const Certificate& certificate, const Budget& budget, bool with_statistics) {
  Checker checker = checker_for(certificate.pattern, budget);
  checker.check_proof(certificate.proof);
  if (certificate.lifespan) checker.check_lifespan(*certificate.lifespan);
  checker.measure(certificate.details);
  return {certificate.pattern.rule, checker.verified(), std::nullopt,
          with_statistics ? final_statistics(checker) : std::nullopt};
}

std::string Solver::apgcode_of(const Pattern& pattern, const Budget& budget) {
  // Periods up to this are found; a pattern that never repeats is refused in moments.
  constexpr std::int64_t kSteps = 256;
  const Timeline timeline{universe_, pattern.rule.on({}), budget};
  std::optional<Mover> mover;
  for (std::int64_t steps = 4; !mover && steps <= kSteps; steps *= 4) {
    mover = search_mover(timeline, timed_cells(pattern), steps);
  }
  if (!mover) {
    throw InputError{
        "only a still life, an oscillator or a spaceship has an apgcode, and this "
        "doesn't repeat within " +
        grouped(kSteps * kSteps) + " generations"};
  }
  std::string code = is_walkable(*mover, true)
                         ? whole_apgcode(timeline, *mover, limits::kListedCells / 50)
                         : "ov_";
  if (code.starts_with("ov_")) {
    throw InputError{"too large for an apgcode; save it as RLE (.rle) or Macrocell (.mc)"};
  }
  return code;
}

}  // namespace lifefate

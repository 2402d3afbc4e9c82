#include "engine/prove/grid_cycle.hpp"

#include "engine/cells/torus.hpp"
#include "engine/numbers/primes.hpp"

namespace lifefate {

bool prove_grid_cycle(Checker& checker, const std::optional<BigInt>& limit) {
  const Timeline& timeline = checker.timeline();
  const std::optional<Universe::Cycle> found = checker.trajectory().find_cycle(limit);
  if (!found) return false;

  CycleProof proof{found->generation, found->repeat.period, found->repeat.shift};
  // A short period, with a shift round the torus, leaves the checker few phases to walk through.
  const auto returns_shifted = [&](const BigInt& time) {
    const std::optional<Point> shift =
        find_torus_shift(found->cells, timeline.advance(found->cells, time), timeline.rule().grid(),
                         timeline.budget());
    if (shift) proof.shift = *shift;
    return shift.has_value();
  };
  if (!found->repeat.is_least) {
    proof.period = least_period(proof.period, proof.period, returns_shifted, timeline.budget());
  }
  checker.check_proof(proof);
  return true;
}

}  // namespace lifefate

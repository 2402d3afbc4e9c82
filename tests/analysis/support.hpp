#pragma once

#include <string>

#include "engine/api/solver.hpp"
#include "engine/cells/cell_algebra.hpp"
#include "engine/verify/skeleton.hpp"
#include "formats/load.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

inline Cells cells_named(const std::string& input) { return load_input(input).cells; }

inline Fate fate_of(const Cells& cells, const Rule& rule = {},
                    const ClassifyOptions& options = {}) {
  return Solver{}.classify({cells, rule}, options).fate();
}

inline Fate fate_of(const Pattern& pattern) { return fate_of(pattern.cells, pattern.rule); }

/// A proof of growth names every cell of a far generation, and its rate their mean number.
inline void check_growth_against_a_jump(const Verdict& verdict) {
  const Pattern& pattern = verdict.verified.value().pattern();
  const auto& [generation, size, skeleton] =
      std::get<GrowthProof>(verdict.verified.value().proof());
  Universe universe;
  const Budget budget;
  const Timeline timeline{universe, pattern.rule, budget};
  const BigInt periods = pow(10, 18) / skeleton.period;
  Cells near = timeline.advance(pattern.cells, generation);
  Cells far = timeline.advance(near, periods * skeleton.period);
  CHECK(same_cells(far, cells_at_size(skeleton, size + periods, budget)));
  // The mean over a period is exact for linear growth, and off by a lower order for quadratic.
  BigInt gained;
  const BigInt phases = skeleton.period > 100 ? BigInt{4} : skeleton.period;
  for (BigInt phase; phase < phases; phase += 1) {
    gained += far.population() - near.population();
    near = timeline.advance(near, 1);
    far = timeline.advance(far, 1);
  }
  const BigInt time = periods * skeleton.period;
  if (const std::optional<Fraction>& quadratic = verdict.fate().quadratic) {
    const BigInt expected =
        time * time * phases * quadratic->numerator() / quadratic->denominator();
    CHECK(abs(gained - expected) < expected / pow(10, 9));
  } else {
    CHECK(verdict.fate().growth == Fraction{gained, time * phases});
  }
}

}  // namespace lifefate

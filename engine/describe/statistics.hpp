#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "engine/certificate/mover.hpp"
#include "engine/rules/rule_range.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// The figures of a still life, an oscillator or a spaceship. docs/studying.md defines them.
struct Statistics {
  /// Only for what stays in place.
  struct Rotor {
    BigInt changing;
    BigInt stator;
    Fraction volatility;
    Fraction strict_volatility;
    Box envelope;
    /// Each cell that is ever alive, under its own least period.
    std::map<std::int64_t, Cells> cells_by_period;
  };

  BigInt mod;
  Fraction heat;
  std::string symmetry;
  std::optional<Rotor> rotor{};
  std::optional<RuleRange> rules{};
  std::optional<RuleRange> totalistic_rules{};
};

/// Walks once through the phases of a checked mover with its least period.
[[nodiscard]] Statistics statistics_of(const Timeline& timeline, const Mover& whole);

}  // namespace lifefate

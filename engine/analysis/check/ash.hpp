#pragma once

#include <vector>

#include "engine/analysis/check/mover.hpp"

// The checker for patterns that stop growing. docs/fates.md has the theorem that it applies.

namespace lifefate {

/// The claim that at `moment` the pattern is the union of `movers`, which never meet again.
struct AshCertificate {
  Moment moment;
  std::vector<Mover> movers;
};

/// The generations from now until two movers of different velocities are apart for good.
[[nodiscard]] BigInt time_until_apart(const Mover& a, const Mover& b);

[[nodiscard]] Cells union_of(const std::vector<Mover>& movers, const Budget& budget);

/// Whether the claim holds. It trusts only that `moment` is a true state of the pattern.
[[nodiscard]] bool check_ash(const Timeline& timeline, const AshCertificate& certificate);

}  // namespace lifefate

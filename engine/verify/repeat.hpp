#pragma once

#include "engine/certificate/proof.hpp"
#include "engine/verify/trajectory.hpp"

// The checker for a pattern that returns as a whole, on any grid.

namespace lifefate {

/// Whether the pattern at `generation` returns after the proof's period, moved by its shift.
[[nodiscard]] bool repeats_from(Trajectory& trajectory, const CycleProof& proof,
                                const BigInt& generation);

/// The whole pattern with its least period, which on a finite grid brings it back in place. Throws
/// Refuted.
[[nodiscard]] Mover check_cycle(Trajectory& trajectory, const CycleProof& proof);

/// `mover`, which is known to be one, with its least period. Not for a finite grid.
[[nodiscard]] Mover with_least_period(const Timeline& timeline, const Mover& mover);

}  // namespace lifefate

#pragma once

#include <optional>
#include <vector>

#include "engine/prove/sketch.hpp"
#include "engine/verify/checker.hpp"

// From a sketch to the cells of a proof.

namespace lifefate {

/// The movers at the vertices of a sketch that has no edges.
[[nodiscard]] std::optional<std::vector<Mover>> movers_of_sketch(const Timeline& timeline,
                                                                 const Cells& cells,
                                                                 const Sketch& sketch);

/// Cuts tiles, links and cores out of `moment`, and proposes them, dated as early as they can be.
[[nodiscard]] bool prove_growth(Checker& checker, const Moment& moment, const Sketch& sketch);

}  // namespace lifefate

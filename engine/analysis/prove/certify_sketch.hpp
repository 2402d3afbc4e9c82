#pragma once

#include <optional>
#include <vector>

#include "engine/analysis/check/growth.hpp"
#include "engine/analysis/prove/skeleton_search.hpp"

// From a sketch to the cells of a certificate.

namespace lifefate {

/// The movers at the vertices of a sketch that has no edges.
[[nodiscard]] std::optional<std::vector<Mover>> movers_of_sketch(const Timeline& timeline,
                                                                 const Cells& cells,
                                                                 const Sketch& sketch);

/// Cuts cores and links out of `moment`, and returns the certificate if it holds. It is dated as
/// early as it can be, by a new run from `start`.
[[nodiscard]] std::optional<GrowthCertificate> certify_growth(const Timeline& timeline,
                                                              const Moment& start,
                                                              const Moment& moment,
                                                              const Sketch& sketch);

/// One pitch of a chain that passes `place`, and `margin` more on either side of its line.
[[nodiscard]] Box slab_at(const Point& place, const Point& pitch, const BigInt& margin);

}  // namespace lifefate

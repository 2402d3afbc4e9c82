#pragma once

#include "engine/analysis/check/ash.hpp"

namespace lifefate {

/// The certificate moved back to the end of the lifespan: the least generation from which the
/// pattern that starts as `cells` is exactly its movers on their final paths.
[[nodiscard]] AshCertificate at_end_of_lifespan(const Timeline& timeline, const Cells& cells,
                                                const AshCertificate& proved);

}  // namespace lifefate

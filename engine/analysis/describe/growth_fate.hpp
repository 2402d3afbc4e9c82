#pragma once

#include "engine/analysis/check/growth.hpp"
#include "engine/analysis/fate.hpp"
#include "engine/analysis/objects/catalogue.hpp"

namespace lifefate {

/// The class, rate, period and emissions of proved growth. `Fate::has_stray_ash` costs a walk
/// through the sources' period, so it is filled in only on request.
[[nodiscard]] Fate describe_growth(const Timeline& timeline, Catalogue& catalogue,
                                   const GrowthCertificate& proved, bool find_stray_ash);

}  // namespace lifefate

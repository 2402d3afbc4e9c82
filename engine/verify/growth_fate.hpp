#pragma once

#include "engine/certificate/fate.hpp"
#include "engine/certificate/proof.hpp"
#include "engine/objects/catalogue.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Adds to `fate` what follows from a checked proof of growth: its rate, its class and its sources.
/// Each field is set as soon as it is known, since a budget may end on the way.
void measure_growth(const Timeline& timeline, Catalogue& catalogue, const GrowthProof& proved,
                    const Details& details, Fate& fate);

}  // namespace lifefate

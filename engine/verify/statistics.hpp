#pragma once

#include "engine/certificate/fate.hpp"
#include "engine/certificate/mover.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Walks once through the phases of a checked mover with its least period.
[[nodiscard]] Statistics statistics_of(const Timeline& timeline, const Mover& whole);

}  // namespace lifefate

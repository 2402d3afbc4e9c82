#pragma once

#include <cstddef>

#include "engine/analysis/check/growth.hpp"

// A close look at one core of a proved skeleton.

namespace lifefate {

/// The least period of a core that emits, leaving out any ash that merely lies beside it.
[[nodiscard]] BigInt source_period(const Timeline& timeline, const GrowthCertificate& proved,
                                   std::size_t core);

/// Whether a core holds anything that has no part in the growth. An active core emits or absorbs;
/// any other should be just the end of its chains.
[[nodiscard]] bool has_stray_ash(const Timeline& timeline, const GrowthCertificate& proved,
                                 std::size_t core, bool is_active);

}  // namespace lifefate

#pragma once

#include <string_view>

#include "engine/verify/checker.hpp"

namespace lifefate {

/// The part of a group that has this name, or null.
[[nodiscard]] const Claim* part_named(const Claim& group, std::string_view name);

/// Has `checker`, which is made from the certificate's pattern, check the proof and work out every
/// field that is claimed. Throws Refuted if one differs.
void check_certificate(Checker& checker, const Certificate& certificate);

}  // namespace lifefate

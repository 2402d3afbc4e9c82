#pragma once

#include <vector>

#include "engine/cells/pattern.hpp"

namespace lifefate {

/// The numbers that a pattern's name and comments seem to give as its period, as in "period
/// 438852", "p237228340", "(5120,1024)c/33699586" or "every 2,621,440 generations". The first come
/// first.
[[nodiscard]] std::vector<BigInt> stated_periods(const Notes& notes);

}  // namespace lifefate

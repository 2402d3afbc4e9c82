#pragma once

#include "engine/verify/checker.hpp"

namespace lifefate {

/// Finds the lifespan of a pattern that `checker` has proved to settle, and has it checked.
void find_lifespan(Checker& checker);

}  // namespace lifefate

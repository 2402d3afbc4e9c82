#pragma once

// The header to include. Programs that use it keep compiling with every later release.

#include "lifefate/engine.hpp"
#include "lifefate/errors.hpp"
#include "lifefate/fate.hpp"
#include "lifefate/integer.hpp"
#include "lifefate/pattern.hpp"

namespace lifefate {
using namespace v1;
}  // namespace lifefate

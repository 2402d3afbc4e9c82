#pragma once

#include "tools/viewer/http/listener.hpp"

namespace lifefate {

/// Loads the HTTP module, and runs `listener` on it. Throws InputError if either is impossible.
void serve(const Listener& listener);

}  // namespace lifefate

#pragma once

#include <functional>

namespace lifefate {

/// Runs `work`, which recurses once a level through a tree of `levels`. A tree too deep for an
/// ordinary stack gets a thread with a larger one. Exceptions reach the caller either way.
void with_stack_for(int levels, const std::function<void()>& work);

}  // namespace lifefate

#pragma once

#include <functional>

namespace lifefate {

/// Runs `work`, which recurses once a level through a tree of `levels`. A tree too deep for this
/// thread's stack gets a thread with a larger one. Exceptions reach the caller either way.
void with_stack_for(int levels, const std::function<void()>& work);

/// Runs a whole program so that `ulimit -s` doesn't matter, to it or to the threads that it starts.
void with_usual_stacks(const std::function<void()>& program);

}  // namespace lifefate

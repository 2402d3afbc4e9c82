#pragma once

#include "tools/cli/invocation.hpp"

namespace lifefate {

/// Does the work on each pattern of each INPUT under each rule of `--rules`, as a batch.
void sweep_rules(Invocation& invocation, const Invocation::PatternWork& work);

}  // namespace lifefate

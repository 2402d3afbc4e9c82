#pragma once

#include <functional>
#include <string>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Calls `visit` with each line of `file` (`-` is stdin) that isn't blank, as soon as it arrives,
/// so that a script can wait for one answer before it asks again.
void for_each_listed_input(const std::string& file, const Budget& budget,
                           const std::function<void(const std::string&)>& visit);

}  // namespace lifefate

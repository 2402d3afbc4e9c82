#pragma once

#include <string>

#include "engine/cells/cells.hpp"
#include "engine/rules/rule.hpp"

namespace lifefate {

/// Catagolue's name for the symmetries that `cells` share with `rule`.
[[nodiscard]] std::string symmetry_name(const Cells& cells, const Rule& rule, const Budget& budget);

}  // namespace lifefate

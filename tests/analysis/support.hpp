#pragma once

#include <string>

#include "engine/api/solver.hpp"
#include "engine/cells/cell_algebra.hpp"
#include "formats/load.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

inline Cells cells_named(const std::string& input) { return load_input(input).cells; }

inline Fate fate_of(const Cells& cells, const Rule& rule = {},
                    const ClassifyOptions& options = {}) {
  Universe universe;
  return Classifier{universe}.classify({cells, rule}, options);
}

}  // namespace lifefate

#pragma once

#include "engine/api/solver.hpp"
#include "formats/save.hpp"

namespace lifefate {

/// The format that the extension asks for. Throws UsageError if it asks for none.
[[nodiscard]] Format format_for_saving(const std::string& path);

/// Options that can write any format, an apgcode included. They refer to `solver` and `budget`.
[[nodiscard]] SaveOptions save_options(Solver& solver, Format format, const Budget& budget);

}  // namespace lifefate

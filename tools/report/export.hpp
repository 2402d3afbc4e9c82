#pragma once

#include "engine/api/solver.hpp"
#include "formats/load.hpp"
#include "formats/save.hpp"

namespace lifefate {

/// Whether `encode` makes a picture for this name of a format, and no pattern file.
[[nodiscard]] bool is_picture(std::string_view format);

/// Options that warn of all that they can. They refer to `solver`.
[[nodiscard]] LoadOptions load_options(Solver& solver, Warn warn);

/// The format that the extension asks for. Throws UsageError if it asks for none.
[[nodiscard]] Format format_for_saving(const std::string& path);

/// Options that can write any format, an apgcode included. They refer to `solver` and `budget`.
[[nodiscard]] SaveOptions save_options(Solver& solver, Format format, const Budget& budget);

}  // namespace lifefate

#pragma once

#include <string>

#include "formats/load.hpp"

namespace lifefate {

/// Warns if the draft came from an apgcode, and doesn't repeat as that says under its final rule.
void check_promise(const Draft& draft, const std::string& source, const LoadOptions& options,
                   const Budget& budget);

}  // namespace lifefate

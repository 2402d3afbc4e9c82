#pragma once

#include <string>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Makes every line end a line feed. Outside the text of comments, it also turns no-break and other
/// unusual spaces into plain ones, and drops those that have no width.
void tidy_lines(std::string& text, const Budget& budget);

}  // namespace lifefate

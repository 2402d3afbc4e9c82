#pragma once

#include <string>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Starts the user's browser, which gets neither our terminal's input nor our Ctrl-C. False if the
/// system has no program for that.
[[nodiscard]] bool open_in_browser(std::string url);

/// Waits until `budget` throws, and meanwhile clears away child processes that have ended.
[[noreturn]] void idle(const Budget& budget);

}  // namespace lifefate

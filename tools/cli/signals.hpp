#pragma once

#include <atomic>

namespace lifefate {

/// Makes SIGINT and SIGTERM set `stop_requested`, unless they were ignored at the start.
void handle_signals();

[[nodiscard]] const std::atomic<bool>& stop_requested();

/// The signal that asked first, or 0.
[[nodiscard]] int stopping_signal();

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <optional>

namespace lifefate {

/// What the front ends say when `resident_bytes` is 0.
inline constexpr const char* kNoMemoryCapWarning =
    "/proc/self/statm can't be read, so there is no cap on memory";

/// The bytes of memory that this process holds now, or 0 if the system doesn't tell.
[[nodiscard]] std::size_t resident_bytes();

/// Hands freed heap pages back to the system, so that `resident_bytes` stops counting them.
void release_freed_memory();

/// What `ulimit -v` and `-d` still let this process map, if either is set.
[[nodiscard]] std::optional<std::size_t> mappable_bytes();

/// Under those limits, makes threads share heaps, which count though they are never resident.
void limit_thread_heaps();

/// The most that this process may hold, by the machine's memory, its control groups and its
/// ulimits.
[[nodiscard]] std::size_t usable_memory();

}  // namespace lifefate

#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace lifefate {

/// The bytes of memory that this process holds now.
[[nodiscard]] std::size_t resident_bytes();

/// Hands freed heap pages back to the system, so that `resident_bytes` stops counting them.
void release_freed_memory();

/// The most that this process may use: the least of the machine's memory, its control groups'
/// limits and its own address-space limit.
[[nodiscard]] std::size_t usable_memory();

/// The tightest memory limit on the control groups named in `membership` (the form of
/// /proc/self/cgroup) and their ancestors, under the mount point `root`.
[[nodiscard]] std::optional<std::size_t> control_group_limit(
    const std::filesystem::path& membership, const std::filesystem::path& root);

}  // namespace lifefate

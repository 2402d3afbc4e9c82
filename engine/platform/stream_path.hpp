#pragma once

#include <filesystem>
#include <string>

#include "engine/platform/descriptor.hpp"

namespace lifefate {

/// The file that a chain of symbolic links leads to. The chain ends early at the name of an open
/// descriptor, such as /dev/stdout, which stands for the stream and not for the file behind it.
[[nodiscard]] std::filesystem::path behind_links(std::filesystem::path path);

/// Opens a path that may name a stream, with `open`'s flags. It doesn't wait for the other end of a
/// named pipe. On failure it is not open, and `errno` is set.
[[nodiscard]] Descriptor open_stream(const std::filesystem::path& path, int flags);

/// Whether writing to `path` goes to a stream, and doesn't replace a file.
[[nodiscard]] bool is_stream(const std::string& path);

/// Whether `path` is `-` or another name for stdout.
[[nodiscard]] bool is_standard_output(const std::string& path);

}  // namespace lifefate

#include "engine/platform/stream_path.hpp"

namespace lifefate {
namespace {

// Those in /dev are links into /proc, which need not be mounted.
bool names_descriptor(const std::filesystem::path& path) {
  if (path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd")
    return true;
  std::error_code error;
  if (!is_symlink(path, error)) return false;
  const std::filesystem::path folder = canonical(absolute(path, error).parent_path(), error);
  return folder.native().starts_with("/proc/") && folder.filename() == "fd";
}

}  // namespace

std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && is_symlink(path, error) && !names_descriptor(path);
       ++links) {
    path = path.parent_path() / read_symlink(path, error);
  }
  return path;
}

bool is_stream(const std::string& path) {
  std::error_code error;
  return path == "-" || names_descriptor(behind_links(path)) ||
         std::filesystem::is_other(path, error);
}

bool is_standard_output(const std::string& path) {
  if (path == "-") return true;
  const std::filesystem::path end = behind_links(path);
  if (end == "/dev/stdout" || end == "/dev/fd/1") return true;
  std::error_code error;
  return end.filename() == "1" &&
         equivalent(absolute(end, error).parent_path(), "/proc/self/fd", error);
}

}  // namespace lifefate

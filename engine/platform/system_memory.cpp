#include "engine/platform/system_memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lifefate {
namespace {

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

std::size_t resident_bytes() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream{"/proc/self/statm"} >> mapped_pages >> resident_pages;
  return resident_pages * page_bytes();
}

void release_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::optional<std::size_t> control_group_limit(const std::filesystem::path& membership,
                                               const std::filesystem::path& root) {
  std::optional<std::size_t> tightest;
  const auto read_upward = [&](const std::filesystem::path& mount, std::filesystem::path group,
                               const char* file) {
    for (;; group = group.parent_path()) {
      // An unlimited group holds the word "max", which fails to read.
      if (std::size_t limit = 0; std::ifstream{mount / group / file} >> limit) {
        tightest = std::min(limit, tightest.value_or(limit));
      }
      if (group.empty()) break;
    }
  };

  std::ifstream groups{membership};
  for (std::string line; std::getline(groups, line);) {
    const std::size_t path_start = line.find(":/");
    if (path_start == std::string::npos) continue;
    const std::filesystem::path group = line.substr(path_start + 2);
    if (line.starts_with("0::")) {
      read_upward(root, group.relative_path(), "memory.max");
    } else if (line.find("memory") < path_start) {
      read_upward(root / "memory", group.relative_path(), "memory.limit_in_bytes");
    }
  }
  return tightest;
}

std::size_t usable_memory() {
  std::size_t usable = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  usable =
      std::min(usable, control_group_limit("/proc/self/cgroup", "/sys/fs/cgroup").value_or(usable));
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    usable = std::min<std::size_t>(usable, limit.rlim_cur);
  }
  return usable;
}

}  // namespace lifefate

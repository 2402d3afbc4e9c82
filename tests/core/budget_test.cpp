#include "engine/platform/budget.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "engine/platform/errors.hpp"
#include "engine/platform/system_memory.hpp"
#include "tests/support/catch.hpp"

namespace lifefate {

TEST_CASE("A budget throws for whichever limit is reached") {
  std::atomic<bool> interrupt{false};
  const Budget budget{{.memory_bytes = std::size_t{1} << 40U, .interrupt = &interrupt}};
  CHECK_NOTHROW(budget.check());
  CHECK_THROWS_WITH(budget.require_memory(std::size_t{1} << 41U), mentions("--max-memory"));
  interrupt = true;
  CHECK_THROWS_AS(budget.check(), Interrupted);
  CHECK_THROWS_WITH(Budget{{.seconds = -1}}.check(), mentions("timed out"));
}

TEST_CASE("The tightest control group above the process sets the memory limit") {
  namespace fs = std::filesystem;
  const fs::path root = fs::temp_directory_path() / ("lifefate-cgroup-" + std::to_string(getpid()));
  const auto write = [&](const fs::path& file, const char* text) {
    fs::create_directories((root / file).parent_path());
    std::ofstream{root / file} << text;
  };
  write("version2", "0::/jobs/one\n");
  write("jobs/one/memory.max", "max\n");
  write("jobs/memory.max", "5000\n");
  write("version1", "5:cpu:/other\n4:memory:/batch\n");
  write("memory/batch/memory.limit_in_bytes", "7000\n");
  CHECK(control_group_limit(root / "version2", root) == 5000);
  CHECK(control_group_limit(root / "version1", root) == 7000);
  CHECK_FALSE(control_group_limit(root / "absent", root));
  fs::remove_all(root);
}

}  // namespace lifefate

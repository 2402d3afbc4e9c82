#include <cstdint>

// As Highway 1.0's shared library loads, it calls this to calibrate the timer of its own
// benchmarks, which would double the time of a short command. The program runs none of them, and
// the loader prefers its definition. Our libraries leave it alone, since their process may run
// some.
namespace hwy::platform {

// NOLINTNEXTLINE(readability-identifier-naming): the name is Highway's.
[[gnu::visibility("default")]] std::uint64_t TimerResolution() { return 1; }

}  // namespace hwy::platform

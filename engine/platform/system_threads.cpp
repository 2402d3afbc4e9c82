#include "engine/platform/system_threads.hpp"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "engine/platform/control_group.hpp"
#include "engine/platform/system_memory.hpp"

namespace lifefate {
namespace {

std::size_t default_stack_bytes() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  std::size_t bytes = 0;
  pthread_attr_getstacksize(&attributes, &bytes);
  pthread_attr_destroy(&attributes);
  return bytes;
}

// The limits on processes count those of the whole user or group, so only a trial can tell.
unsigned threads_that_start(unsigned wanted) {
  std::vector<pid_t> ids(wanted);
  std::vector<std::thread> threads;
  threads.reserve(wanted);
  std::mutex gate;
  {
    const std::lock_guard closed{gate};
    for (pid_t& id : ids) {
      try {
        threads.emplace_back([&gate, &id] {
          const std::lock_guard passing{gate};
          id = gettid();
        });
      } catch (const std::system_error&) {
        break;
      }
    }
  }
  for (std::size_t i = 0; i < threads.size(); ++i) {
    threads[i].join();
    // The kernel counts a thread for a moment after it is joined.
    while (tgkill(getpid(), ids[i], 0) == 0) std::this_thread::yield();
  }
  return static_cast<unsigned>(threads.size());
}

}  // namespace

unsigned available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : 1;
}

unsigned default_thread_count() {
  const std::size_t cores = available_cores();
  return static_cast<unsigned>(std::min(cores, ControlGroups{}.cores().value_or(cores)));
}

unsigned startable_threads(unsigned wanted) {
  if (const auto mappable = mappable_bytes()) {
    // These count though they are never resident. Most of what is left is for the memory cap.
    limit_thread_heaps(*mappable / 10);
    const std::size_t stacks = *mappable / 5 / default_stack_bytes();
    wanted = static_cast<unsigned>(std::min<std::size_t>(wanted, stacks));
  }
  return threads_that_start(wanted);
}

}  // namespace lifefate

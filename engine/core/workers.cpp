#include "engine/core/workers.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <sched.h>

#include <algorithm>
#include <exception>
#include <mutex>

#ifdef LIFEFATE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace lifefate {
namespace {

unsigned available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : 1;
}

// ThreadSanitizer can't see into oneTBB, so it is told here how a fork and a join order memory.
class HandOver {
 public:
#ifdef LIFEFATE_THREAD_SANITIZER
  void give() { __tsan_release(this); }
  void take() { __tsan_acquire(this); }
#else
  void give() {}
  void take() {}
#endif
};

}  // namespace

struct Workers::Arena {
  tbb::task_arena tasks;
};

Workers::Workers(unsigned threads)
    : count_{threads == 1 ? 1 : std::min(available_cores(), threads == 0 ? ~0U : threads)} {}

Workers::~Workers() = default;

void Workers::on_each(const std::function<void()>& work) {
  share(count_, 1, [&](std::size_t /*begin*/, std::size_t /*end*/) { work(); });
}

void Workers::share(std::size_t size, std::size_t grain,
                    const std::function<void(std::size_t, std::size_t)>& work) {
  const std::size_t ranges = std::min<std::size_t>(count_, size / grain);
  if (ranges < 2) return work(0, size);
  HandOver fork;
  HandOver join;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto run_range = [&](std::size_t range) {
    fork.take();
    try {
      work(size * range / ranges, size * (range + 1) / ranges);
    } catch (...) {
      const std::lock_guard lock{mutex};
      if (!failure) failure = std::current_exception();
    }
    join.give();
  };
  fork.give();
  arena().tasks.execute(
      [&] { tbb::parallel_for(std::size_t{0}, ranges, run_range, tbb::static_partitioner{}); });
  join.take();
  if (failure) std::rethrow_exception(failure);
}

void Workers::run_both(const std::function<void()>& here, const std::function<void()>& elsewhere) {
  HandOver fork;
  HandOver join;
  fork.give();
  arena().tasks.execute([&] {
    tbb::task_group group;
    group.run([&] {
      fork.take();
      elsewhere();
      join.give();
    });
    here();
    group.wait();
  });
  join.take();
}

Workers::Arena& Workers::arena() {
  if (!arena_) arena_ = std::make_unique<Arena>(Arena{tbb::task_arena{static_cast<int>(count_)}});
  return *arena_;
}

}  // namespace lifefate

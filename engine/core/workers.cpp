#include "engine/core/workers.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <sched.h>

#include <algorithm>

namespace lifefate {
namespace {

unsigned available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : 1;
}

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
  if (!arena_) arena_ = std::make_unique<Arena>(Arena{tbb::task_arena{static_cast<int>(count_)}});
  arena_->tasks.execute([&] {
    tbb::parallel_for(
        std::size_t{0}, ranges,
        [&](std::size_t range) { work(size * range / ranges, size * (range + 1) / ranges); },
        tbb::static_partitioner{});
  });
}

}  // namespace lifefate

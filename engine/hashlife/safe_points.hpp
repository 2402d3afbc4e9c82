#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace lifefate {

/// Lets one of the threads that share a store stop the others, each at its next safe point.
class SafePoints {
 public:
  /// A thread may touch the store only between `enter` and `leave`.
  void enter();
  void leave();

  /// Whether a thread is waiting for the others to call `stop_the_world`.
  [[nodiscard]] bool is_stopping() const { return stopping_.load(std::memory_order_relaxed); }

  /// A safe point. Runs `work`, which must not throw, while no other thread touches the store. If
  /// another thread asked first, it waits for that one's work instead.
  void stop_the_world(const std::function<void()>& work);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  unsigned entered_ = 0;
  // Written under the mutex, which is what publishes the store.
  std::atomic<bool> stopping_ = false;
};

}  // namespace lifefate

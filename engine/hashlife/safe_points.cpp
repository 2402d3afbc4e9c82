#include "engine/hashlife/safe_points.hpp"

namespace lifefate {

void SafePoints::enter() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] { return !stopping_; });
  ++entered_;
}

void SafePoints::leave() {
  const std::lock_guard lock{mutex_};
  --entered_;
  if (stopping_) changed_.notify_all();
}

void SafePoints::stop_the_world(const std::function<void()>& work) {
  std::unique_lock lock{mutex_};
  --entered_;
  if (stopping_) {
    changed_.notify_all();
    changed_.wait(lock, [&] { return !stopping_; });
  } else {
    stopping_ = true;
    changed_.wait(lock, [&] { return entered_ == 0; });
    work();
    stopping_ = false;
    changed_.notify_all();
  }
  ++entered_;
}

}  // namespace lifefate

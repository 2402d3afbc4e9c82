#pragma once

#include <string>
#include <utility>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// An open file descriptor. Those of the standard streams are borrowed, and never closed.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

  /// Waits for one of poll's `events`, and meanwhile obeys the budget.
  void wait_for(short events, const Budget& budget) const;
  /// Waits until what was written is on the disk. False, with `errno` set, on failure.
  [[nodiscard]] bool sync() const;

 private:
  int number_ = -1;
};

/// The system's words for `errno`, such as "no space left on device".
[[nodiscard]] std::string last_system_error();

}  // namespace lifefate

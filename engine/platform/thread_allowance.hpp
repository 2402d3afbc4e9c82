#pragma once

#include <memory>

namespace lifefate {

/// While it lives, Workers start up to `threads` even on fewer cores. It is for tests.
class ThreadAllowance {
 public:
  explicit ThreadAllowance(unsigned threads);

  /// oneTBB's limit: the cores, or more while there is an allowance.
  [[nodiscard]] static unsigned most_threads();

 private:
  std::shared_ptr<void> control_;
};

}  // namespace lifefate

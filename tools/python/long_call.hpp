#pragma once

#include <functional>
#include <optional>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Runs `work` without the GIL. If called on the main thread, signals' handlers run meanwhile, and
/// the work stops only if one raises. `work` may run on another thread.
void run_released(std::optional<double> seconds, const std::function<void(const Budget&)>& work);

/// The same, for work that returns something.
template <class Work>
auto long_call(const Work& work, std::optional<double> seconds = std::nullopt) {
  std::optional<decltype(work(Budget{}))> result;
  run_released(seconds, [&](const Budget& budget) { result.emplace(work(budget)); });
  return std::move(*result);
}

}  // namespace lifefate

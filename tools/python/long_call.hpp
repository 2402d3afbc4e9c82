#pragma once

#include <functional>
#include <optional>

#include "engine/core/budget.hpp"

namespace lifefate {

/// Runs `work` without the GIL. On the main thread Python's signal handlers still run, and Ctrl-C
/// stops the work. If its handler then raises nothing, the work begins again.
void run_released(std::optional<double> seconds, const std::function<void(const Budget&)>& work);

/// The same, for work that returns something.
template <class Work>
auto long_call(const Work& work, std::optional<double> seconds = std::nullopt) {
  std::optional<decltype(work(Budget{}))> result;
  run_released(seconds, [&](const Budget& budget) { result.emplace(work(budget)); });
  return std::move(*result);
}

}  // namespace lifefate

#pragma once

#include <functional>
#include <optional>

#include "engine/platform/budget.hpp"

namespace lifefate {

/// Runs `work` without the GIL. On the main thread, Ctrl-C stops it; if the handler then raises
/// nothing, it begins again, within the same time. Other signals' handlers run whenever the main
/// thread itself checks the budget.
void run_released(std::optional<double> seconds, const std::function<void(const Budget&)>& work);

/// The same, for work that returns something.
template <class Work>
auto long_call(const Work& work, std::optional<double> seconds = std::nullopt) {
  std::optional<decltype(work(Budget{}))> result;
  run_released(seconds, [&](const Budget& budget) { result.emplace(work(budget)); });
  return std::move(*result);
}

}  // namespace lifefate

#pragma once

#include <atomic>
#include <mutex>
#include <string>

#include "tools/viewer/workbench.hpp"

namespace lifefate {

/// Answers one browser tab, on any threads. Actions take turns on its workbench. Meanwhile the
/// last finished pattern can be looked at, and the action watched or cancelled.
class Tab {
 public:
  Tab(Scene first, const Universe::Options& options, Budget::Limits limits);

  [[nodiscard]] Reply answer(std::string_view verb, const Request& request);
  /// Cancels every action, those to come included.
  void close() { is_closed_ = true; }

 private:
  static constexpr int kLastAction = std::numeric_limits<int>::max();

  [[nodiscard]] Reply act(std::string_view action, const Request& request);
  [[nodiscard]] Pattern shown() const;

  Budget::Limits limits_;
  // The page numbers its actions, so a cancel may overtake the one that it is for.
  std::atomic<int> cancelled_ = -1;
  std::atomic<bool> is_closed_ = false;

  std::mutex workbench_mutex_;
  Workbench workbench_;

  mutable std::mutex shown_mutex_;  // Guards the two below.
  Pattern shown_;
  std::string progress_;
};

}  // namespace lifefate

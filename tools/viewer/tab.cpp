#include "tools/viewer/tab.hpp"

#include <utility>

#include "engine/platform/limits.hpp"
#include "formats/picture/density.hpp"
#include "tools/viewer/query.hpp"

namespace lifefate {
namespace {

constexpr int kLargestFrameSide = 8192;

Reply frame_reply(const Cells& cells, const Request& request) {
  const SampleWindow window{point_in(request),
                            int_in(request, "level", 0, limits::kLevels),
                            {int_in(request, "width", 1, kLargestFrameSide),
                             int_in(request, "height", 1, kLargestFrameSide)}};
  Image samples = sample_density(cells, window);
  if (window.level > 1) embolden_specks(samples);
  return bytes_reply({samples.pixels().begin(), samples.pixels().end()});
}

}  // namespace

Tab::Tab(Scene first, const Universe::Options& options, Budget::Limits limits)
    : limits_{std::move(limits)}, workbench_{std::move(first), options}, shown_{workbench_.now()} {}

Pattern Tab::shown() const {
  const std::lock_guard lock{shown_mutex_};
  return shown_;
}

Reply Tab::answer(std::string_view verb, const Request& request) {
  if (verb == "frame") return frame_reply(shown().cells, request);
  if (verb == "cell") return cell_reply(shown(), point_in(request));
  if (verb == "progress") {
    const std::lock_guard lock{shown_mutex_};
    return text_reply(200, progress_);
  }
  if (verb != "cancel") return act(verb, request);
  cancelled_ = int_in(request, "number", 0, kLastAction);
  return text_reply(200, "");
}

Reply Tab::act(std::string_view action, const Request& request) {
  const int number = int_in(request, "number", 0, kLastAction);
  const std::lock_guard turn{workbench_mutex_};
  Budget::Limits limits = limits_;
  if (action == "classify" && !limits.seconds) limits.seconds = kProofSeconds;
  limits.heartbeat = [&] {
    if (number == cancelled_ || is_closed_) throw Interrupted{};
    const std::lock_guard lock{shown_mutex_};
    progress_ = workbench_.progress();
  };
  const Budget budget{limits};
  const auto finish = [&] {
    // All tabs live under one cap.
    if (std::cmp_less(budget.spare_memory(), limits.memory_bytes.value_or(0) / 2)) {
      workbench_.forget_if_large();
    }
    const std::lock_guard lock{shown_mutex_};
    shown_ = workbench_.now();
    progress_.clear();
  };
  try {
    Reply reply = workbench_.act(action, request, budget);
    finish();
    return reply;
  } catch (...) {
    finish();
    throw;
  }
}

}  // namespace lifefate

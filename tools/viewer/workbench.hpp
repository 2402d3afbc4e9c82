#pragma once

#include <functional>
#include <string>

#include "engine/api/solver.hpp"
#include "tools/viewer/replies.hpp"

namespace lifefate {

/// One tab's pattern and engines, and the actions on them. One thread at a time may use it. An
/// action that throws changes nothing.
class Workbench {
 public:
  Workbench(Scene first, const Universe::Options& options)
      : history_{std::move(first)}, solver_{options} {}

  [[nodiscard]] Reply act(std::string_view action, const Request& request, const Budget& budget);

  [[nodiscard]] const Pattern& now() const { return history_.current().now(); }
  /// In words, for the heartbeat of the action's budget.
  [[nodiscard]] std::string progress() const { return progress_ ? progress_() : ""; }
  void forget_if_large() { solver_.universe().forget_if_large(); }

 private:
  [[nodiscard]] Scene changed_scene(std::string_view action, const Request& request,
                                    Findings& findings, const Budget& budget);
  [[nodiscard]] Scene at_generation(const BigInt& generation, const Budget& budget);
  void run_frame(const Request& request, const Budget& budget);
  void classify(Findings& findings, const Budget& budget);
  [[nodiscard]] std::string exported(std::string_view format, const Budget& budget);

  History history_;
  Solver solver_;
  PeriodWatch watch_;
  std::function<std::string()> progress_;
};

}  // namespace lifefate

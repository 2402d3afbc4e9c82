#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "engine/api/solver.hpp"
#include "formats/load.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/outcome.hpp"

namespace lifefate {

/// What the commands share: the arguments, the console, one Solver, and the outcome so far.
class Invocation {
 public:
  Invocation(Arguments arguments, const std::atomic<bool>& interrupt);

  /// Runs the command, reports any failure, and returns the exit code.
  [[nodiscard]] int run();

  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] Console& console() { return console_; }
  [[nodiscard]] Solver& solver() { return solver_; }

  /// The limits on one input. Under them the progress line shows `status`.
  [[nodiscard]] Budget::Limits limits(std::function<std::string()> status = {});
  [[nodiscard]] LoadOptions load_options();
  [[nodiscard]] Warn warner();

  /// Calls `work` for each INPUT. One that fails is reported, and the others go on.
  void for_each_input(const std::function<void(const std::string& input)>& work);
  /// The same, but a failure ends it.
  void list_inputs(const std::function<void(const std::string& input)>& visit);
  /// Runs the work on one input, and reports it if it fails.
  void attempt(const std::string& input, const std::function<void()>& work);
  [[nodiscard]] bool has_many_inputs() const;

  /// Prints a result in the form that was asked for, unless a file is going to stdout.
  void report(const std::function<std::string()>& json,
              const std::function<std::string()>& text = {});
  void record(Outcome outcome) { outcome_ = std::max(outcome_, outcome); }

 private:
  [[nodiscard]] bool file_takes_stdout() const;

  Arguments arguments_;
  const std::atomic<bool>& interrupt_;
  std::size_t memory_cap_;
  Console console_;
  Solver solver_;
  Outcome outcome_ = Outcome::kAnswered;
  bool stdout_failed_ = false;
};

}  // namespace lifefate

#include "tools/cli/invocation.hpp"

#include <algorithm>
#include <utility>

#include "tools/cli/input_list.hpp"
#include "tools/report/json.hpp"

namespace lifefate {

Invocation::Invocation(Arguments arguments, const std::atomic<bool>& interrupt)
    : arguments_{std::move(arguments)},
      interrupt_{interrupt},
      memory_cap_{arguments_.max_memory ? *arguments_.max_memory : default_memory_cap()},
      console_{arguments_.quiet},
      solver_{{arguments_.engine, arguments_.threads}} {}

int Invocation::run() {
  try {
    if (arguments_.help.empty()) {
      arguments_.command(*this);
    } else {
      console_.print(arguments_.help);
    }
  } catch (...) {
    const Failure failure = current_failure("");
    console_.error(failure.message);
    record(failure.outcome);
  }
  return exit_code(outcome_);
}

Budget::Limits Invocation::limits(std::function<std::string()> status) {
  Budget::Limits limits{arguments_.timeout, memory_cap_, &interrupt_};
  if (!status) return limits;
  limits.heartbeat = [this, status = std::move(status), start = Budget::Clock::now()] {
    const double seconds = std::chrono::duration<double>{Budget::Clock::now() - start}.count();
    if (console_.wants_progress(seconds)) console_.show_progress(seconds, status());
  };
  return limits;
}

Warn Invocation::warner() {
  return [this](const std::string& message) { console_.warn(message); };
}

LoadOptions Invocation::load_options() { return {arguments_.rule, arguments_.grid, warner()}; }

bool Invocation::has_many_inputs() const {
  return arguments_.lines || arguments_.inputs.size() > 1;
}

bool Invocation::file_takes_stdout() const {
  const std::optional<std::string>& file =
      arguments_.output ? arguments_.output : arguments_.certificate;
  return file && is_standard_output(*file);
}

void Invocation::for_each_input(const std::function<void(const std::string&)>& work) {
  list_inputs([&](const std::string& input) { attempt(input, [&] { work(input); }); });
}

void Invocation::list_inputs(const std::function<void(const std::string&)>& visit) {
  if (arguments_.inputs.empty() && !arguments_.lines) {
    throw UsageError{"an INPUT is needed: a file, - for stdin, or a name from 'lifefate patterns'"};
  }
  if (std::ranges::count(arguments_.inputs, "-") + (arguments_.lines == "-" ? 1 : 0) > 1) {
    throw UsageError{"stdin can be read only once"};
  }
  std::ranges::for_each(arguments_.inputs, visit);
  if (arguments_.lines) {
    for_each_listed_input(*arguments_.lines, Budget{{.interrupt = &interrupt_}}, visit);
  }
}

void Invocation::attempt(const std::string& input, const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    const Failure failure = current_failure(source_name(input));
    if (stdout_failed_ || failure.outcome == Outcome::kInterrupted ||
        failure.outcome == Outcome::kBadUsage) {
      throw;
    }
    console_.error(failure.message);
    record(failure.outcome);
    report([&] { return error_json(input, failure.message); });
  }
  console_.clear_progress();
  solver_.universe().forget_if_large();
}

void Invocation::report(const std::function<std::string()>& json,
                        const std::function<std::string()>& text) {
  if (file_takes_stdout() || (!arguments_.json && (arguments_.quiet || !text))) return;
  const std::string result = arguments_.json ? json() + "\n" : text();
  stdout_failed_ = true;
  console_.print(result);
  stdout_failed_ = false;
}

}  // namespace lifefate

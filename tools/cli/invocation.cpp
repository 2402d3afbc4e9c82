#include "tools/cli/invocation.hpp"

#include <algorithm>

#include "engine/api/batch.hpp"
#include "engine/platform/stream_path.hpp"
#include "tools/cli/input_list.hpp"
#include "tools/report/json.hpp"

namespace lifefate {

int Invocation::run(Arguments arguments, const std::atomic<bool>& interrupt) {
  const std::size_t memory_cap =
      arguments.max_memory ? *arguments.max_memory : default_memory_cap();
  const bool has_many = arguments.takes_many && (arguments.lines || arguments.inputs.size() > 1 ||
                                                 std::ranges::any_of(arguments.inputs, is_folder));
  Solver solver{{arguments.engine, arguments.threads}};
  Shared shared{std::move(arguments), interrupt, memory_cap, has_many};
  Invocation invocation{shared, solver};
  try {
    if (shared.arguments.help.empty()) {
      shared.arguments.command(invocation);
    } else {
      shared.console.print(shared.arguments.help);
    }
  } catch (...) {
    const Failure failure = current_failure("");
    invocation.record(failure.outcome, failure.message);
  }
  return exit_code(shared.outcome);
}

void Invocation::say(Saying saying) {
  if (held_back_ != nullptr) return held_back_->push_back(std::move(saying));
  const std::lock_guard lock{shared_.mutex};
  saying(shared_);
}

Budget::Limits Invocation::limits(std::function<std::string()> status) {
  Budget::Limits limits{arguments().timeout, shared_.memory_cap, &shared_.interrupt};
  if (!status) return limits;
  limits.heartbeat = [&shared = shared_, status = std::move(status), start = Budget::Clock::now()] {
    const double seconds = std::chrono::duration<double>{Budget::Clock::now() - start}.count();
    const std::unique_lock lock{shared.mutex, std::try_to_lock};
    if (lock && shared.console.wants_progress(seconds))
      shared.console.show_progress(seconds, status());
  };
  return limits;
}

Warn Invocation::warner() {
  return [this](const std::string& message) {
    say([message](Shared& shared) { shared.console.warn(message); });
  };
}

LoadOptions Invocation::load_options() { return {arguments().rule, arguments().grid, warner()}; }

bool Invocation::file_takes_stdout() const {
  const std::optional<std::string>& file =
      arguments().output ? arguments().output : arguments().certificate;
  return file && is_standard_output(*file);
}

void Invocation::for_each_input(const std::function<void(const std::string&)>& work) {
  list_inputs([&](const std::string& input) { attempt(input, [&] { work(input); }); });
}

void Invocation::list_inputs(const std::function<void(const std::string&)>& visit) {
  const Budget patience{{.interrupt = &shared_.interrupt}};
  InputList inputs{arguments(), warner()};
  while (const std::optional<std::string> input = inputs.next(patience)) visit(*input);
}

void Invocation::share_inputs(const std::function<void(Invocation&, const std::string&)>& work) {
  if (!has_many_inputs())
    return for_each_input([&](const std::string& input) { work(*this, input); });
  InputList inputs{arguments(), warner()};
  share_tasks([&](const Budget& patience) -> std::optional<Task> {
    const std::optional<std::string> input = inputs.next(patience);
    if (!input) return std::nullopt;
    return Task{*input, [&work, name = *input](Invocation& own) { work(own, name); }};
  });
}

void Invocation::share_tasks(const std::function<std::optional<Task>(const Budget&)>& next) {
  const auto finish = [this](const Task& task, Solver& solver) {
    std::vector<Saying> sayings;
    Invocation own{shared_, solver, &sayings};
    own.attempt(task.input, [&] { task.work(own); });
    std::error_code error;
    const bool is_stream = task.input == "-" || std::filesystem::is_other(task.input, error);
    return FinishedJob{[this, sayings = std::move(sayings)] {
                         for (const Saying& saying : sayings) say(saying);
                       },
                       own.lacked_memory_ && !is_stream};
  };
  run_batch({arguments().engine, arguments().threads},
            [&](const std::function<void()>& check) -> std::optional<Job> {
              std::optional<Task> task =
                  next(Budget{{.interrupt = &shared_.interrupt, .heartbeat = check}});
              if (!task) return std::nullopt;
              return [&finish, taken = std::move(*task)](Solver& solver) {
                return finish(taken, solver);
              };
            });
}

void Invocation::attempt(const std::string& input, const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    const Failure failure = current_failure(source_name(input));
    if (stdout_failed_ || failure.outcome == Outcome::kInterrupted ||
        failure.outcome == Outcome::kBadUsage)
      throw;
    if (failure.exhausted) note_lack_of(*failure.exhausted);
    record(failure.outcome, failure.message);
    report([&] { return error_json(input, failure.message); });
  }
  say([](Shared& shared) { shared.console.clear_progress(); });
  solver_.universe().forget_if_large();
}

void Invocation::report(const std::function<std::string()>& json,
                        const std::function<std::string()>& text) {
  if (file_takes_stdout() || (!arguments().json && (arguments().quiet || !text))) return;
  Saying print = [result = arguments().json ? json() + "\n" : text()](Shared& shared) {
    shared.console.print(result);
  };
  stdout_failed_ = true;
  say(std::move(print));
  stdout_failed_ = false;
}

void Invocation::record(Outcome outcome, const std::string& message) {
  say([outcome, message](Shared& shared) {
    if (!message.empty()) shared.console.error(message);
    shared.outcome = std::max(shared.outcome, outcome);
  });
}

}  // namespace lifefate

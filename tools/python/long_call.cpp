#include "tools/python/long_call.hpp"

#include <future>
#include <system_error>

#include "engine/platform/errors.hpp"
#include "engine/platform/signals.hpp"
#include "engine/platform/system_memory.hpp"
#include "engine/platform/system_threads.hpp"
#include "tools/python/binding.hpp"

namespace lifefate {
namespace {

void run_signal_handlers() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
}

// The cap is on the whole process, and the user's own data must not leave the engine no room.
// Asking the system costs more than a short call, so the answer is kept a while, under the GIL.
std::size_t memory_cap() {
  constexpr std::size_t kLeastRoom = std::size_t{512} << 20U;
  static const std::size_t usual = default_memory_cap();
  static const std::size_t most = usable_memory() / 20 * 19;
  static std::size_t cap = usual;
  static Budget::Clock::time_point asked_at;
  if (const auto now = Budget::Clock::now(); now > asked_at + std::chrono::milliseconds{10}) {
    const std::size_t resident = resident_bytes();
    // Caches take nine tenths of a cap.
    cap = std::clamp((resident + kLeastRoom) / 9 * 10, usual, most);
    asked_at = now;
    if (resident == 0 && PyErr_WarnEx(PyExc_UserWarning, kNoMemoryCapWarning, 1) != 0) {
      throw py::error_already_set{};
    }
  }
  return cap;
}

// Python ends a daemon thread that asks for the GIL during shutdown by unwinding its stack, which
// would abort in a destructor. Such a thread waits for the process to end instead.
void take_gil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    sleep_forever();
  }
}

void without_gil(const std::function<void()>& work) {
  PyThreadState* const thread = PyEval_SaveThread();
  std::exception_ptr failure;
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  take_gil(thread);
  if (failure) std::rethrow_exception(failure);
}

// Taking the GIL may mean waiting for another thread, so it is done seldom.
std::function<void()> signal_poll() {
  constexpr std::chrono::milliseconds kInterval{100};
  return [kInterval, due = Budget::Clock::now() + kInterval]() mutable {
    if (Budget::Clock::now() < due || !is_main_thread()) return;
    const py::gil_scoped_acquire gil;
    run_signal_handlers();
    due = Budget::Clock::now() + kInterval;
  };
}

// Python's own handler always raises. The program's may only take a note.
bool has_own_ctrl_c_handler() {
  const py::module_ signals = py::module_::import("signal");
  const py::object handler = signals.attr("getsignal")(signals.attr("SIGINT"));
  return PyCallable_Check(handler.ptr()) != 0 && !handler.is(signals.attr("default_int_handler"));
}

// The work runs on another thread, so that this one can run the handlers without stopping it. False
// if the system has no thread to give.
bool run_beside_handlers(std::optional<double> seconds,
                         const std::function<void(const Budget&)>& work) {
  std::atomic<bool> has_handler_raised{false};
  const Budget budget{{seconds, memory_cap(), &has_handler_raised}};
  std::future<void> done;
  try {
    done = std::async(std::launch::async, [&] { work(budget); });
  } catch (const std::system_error&) {
    return false;
  }
  try {
    for (auto status = std::future_status::timeout; status != std::future_status::ready;) {
      run_signal_handlers();
      without_gil([&] { status = done.wait_for(std::chrono::milliseconds{20}); });
    }
  } catch (...) {
    has_handler_raised = true;
    without_gil([&] { done.wait(); });
    throw;
  }
  done.get();
  return true;
}

}  // namespace

void run_released(std::optional<double> seconds, const std::function<void(const Budget&)>& work) {
  const bool is_main = is_main_thread();
  if (is_main && has_own_ctrl_c_handler() && run_beside_handlers(seconds, work)) return;
  std::atomic<bool>& ctrl_c_came = CtrlCWatch::came();
  const Budget budget{
      {seconds, memory_cap(), is_main ? &ctrl_c_came : nullptr, is_main ? signal_poll() : nullptr}};
  for (;; run_signal_handlers()) {
    try {
      // Python wouldn't hear of Ctrl-C while the main thread only waits for others.
      std::optional<CtrlCWatch> watch;
      if (is_main) watch.emplace();
      return without_gil([&] { work(budget); });
    } catch (const Interrupted&) {
      ctrl_c_came = false;  // The watch may be that of an outer call, whose handler made this one.
      continue;
    }
  }
}

}  // namespace lifefate

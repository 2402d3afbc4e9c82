#include "tools/python/long_call.hpp"

#include <unistd.h>

#include <csignal>
#include <future>
#include <system_error>

#include "engine/platform/errors.hpp"
#include "engine/platform/system_memory.hpp"
#include "tools/python/binding.hpp"

namespace lifefate {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> ctrl_c_came{false};
struct sigaction pythons_action {};

extern "C" void note_ctrl_c(int number) {
  pythons_action.sa_handler(number);
  ctrl_c_came = true;
}

// Hears of Ctrl-C even while the main thread only waits for others, where Python wouldn't.
class CtrlCWatch {
 public:
  explicit CtrlCWatch(bool is_wanted) {
    struct sigaction action {};
    if (!is_wanted || sigaction(SIGINT, nullptr, &action) != 0) return;
    const auto handler = action.sa_handler;
    is_on_ = (action.sa_flags & SA_SIGINFO) == 0 && handler != SIG_DFL && handler != SIG_IGN &&
             handler != note_ctrl_c;
    if (!is_on_) return;
    pythons_action = action;
    action.sa_handler = note_ctrl_c;
    sigaction(SIGINT, &action, nullptr);
  }
  CtrlCWatch(const CtrlCWatch&) = delete;
  CtrlCWatch& operator=(const CtrlCWatch&) = delete;
  ~CtrlCWatch() {
    if (!is_on_) return;
    sigaction(SIGINT, &pythons_action, nullptr);
    ctrl_c_came = false;
  }

 private:
  bool is_on_ = false;
};

bool is_main_thread() { return gettid() == getpid(); }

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
    for (;;) pause();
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
  const py::object handler = signals.attr("getsignal")(SIGINT);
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
  const Budget budget{
      {seconds, memory_cap(), is_main ? &ctrl_c_came : nullptr, is_main ? signal_poll() : nullptr}};
  for (;; run_signal_handlers()) {
    try {
      const CtrlCWatch watch{is_main};
      return without_gil([&] { work(budget); });
    } catch (const Interrupted&) {
      ctrl_c_came = false;  // The watch may be that of an outer call, whose handler made this one.
      continue;
    }
  }
}

}  // namespace lifefate

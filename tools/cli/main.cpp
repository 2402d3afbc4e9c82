#include <atomic>
#include <csignal>

#include "tools/cli/invocation.hpp"

namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupt_requested{false};

extern "C" void request_interrupt(int /*signal*/) { interrupt_requested = true; }

void handle_signal(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace lifefate;
  handle_signal(SIGINT, request_interrupt);
  handle_signal(SIGPIPE, SIG_DFL);  // A reader that has had enough ends the program quietly.
  handle_signal(SIGXFSZ, SIG_IGN);  // A write past the size limit then fails like any other.
  try {
    return Invocation{parse_arguments(argc, argv), interrupt_requested}.run();
  } catch (...) {
    const Failure failure = current_failure("");
    Console{false}.error(failure.message);
    return exit_code(failure.outcome);
  }
}

#include "tools/cli/signals.hpp"

#include <csignal>
#include <initializer_list>

namespace lifefate {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> first_signal{0};
std::atomic<bool> has_signal_come{false};

extern "C" void request_stop(int number) {
  int none = 0;
  first_signal.compare_exchange_strong(none, number);
  has_signal_come = true;
}

void set_handler(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

}  // namespace

void handle_signals() {
  for (const int number : {SIGINT, SIGTERM}) {
    // A script's background jobs start with SIGINT ignored, so that Ctrl-C spares them.
    struct sigaction inherited {};
    sigaction(number, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) set_handler(number, request_stop);
  }
  set_handler(SIGPIPE, SIG_DFL);  // A reader that has had enough ends the program quietly.
  set_handler(SIGXFSZ, SIG_IGN);  // A write past the size limit then fails like any other.
}

const std::atomic<bool>& stop_requested() { return has_signal_come; }

int stopping_signal() { return first_signal; }

}  // namespace lifefate

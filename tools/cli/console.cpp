#include "tools/cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include "engine/platform/errors.hpp"
#include "formats/printable.hpp"
#include "tools/cli/signals.hpp"

namespace lifefate {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

// There is nowhere to report a failure of stderr.
void to_stderr(std::string_view text) {
  [[maybe_unused]] const std::size_t written = std::fwrite(text.data(), 1, text.size(), stderr);
}

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Console::Console(bool quiet) : quiet_{quiet}, is_terminal_{isatty(STDERR_FILENO) == 1} {}

void Console::print(std::string_view text) {
  clear_progress();
  print_start_ = Budget::Clock::now();
  out_.write(text);
}

// A stopped search still prints its census, but a reader that reads nothing can't hold up the stop.
void Console::give_up_if_stalled() const {
  constexpr std::chrono::seconds kPatience{2};
  if (stop_requested() && Budget::Clock::now() > print_start_ + kPatience) throw Interrupted{};
}

void Console::error(std::string_view message) {
  clear_progress();
  to_stderr("lifefate: " + printable(message) + "\n");
}

void Console::warn(std::string_view message) {
  if (quiet_ || message == last_warning_) return;
  last_warning_ = message;
  error("warning: " + last_warning_);
}

bool Console::wants_progress(double seconds) const {
  return is_terminal_ && !quiet_ && seconds > 1 && seconds > shown_at_ + 0.1;
}

void Console::show_progress(double seconds, std::string_view status) {
  shown_at_ = seconds;
  const std::string line = fmt::format("[{:.0f} s] {}", seconds, printable(status));
  to_stderr(std::string{kEraseLine} + line.substr(0, terminal_columns() - 1));
}

void Console::clear_progress() {
  if (shown_at_ > 0) to_stderr(kEraseLine);
  shown_at_ = 0;
}

}  // namespace lifefate

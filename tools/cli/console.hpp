#pragma once

#include <string>
#include <string_view>

#include "engine/platform/output_file.hpp"

namespace lifefate {

/// The program's two output streams. Whatever goes to either is made safe for a terminal.
class Console {
 public:
  explicit Console(bool quiet);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_progress(); }

  /// Writes to stdout at once. Throws FileError if that fails.
  void print(std::string_view text);
  void error(std::string_view message);
  /// Leaves out a repeat of the last warning, such as each checkpoint would give.
  void warn(std::string_view message);

  /// Whether it is time to draw the progress line, for work that has taken `seconds`.
  [[nodiscard]] bool wants_progress(double seconds) const;
  void show_progress(double seconds, std::string_view status);
  void clear_progress();

 private:
  void give_up_if_stalled() const;

  bool quiet_;
  bool is_terminal_;
  double shown_at_ = 0;  // When the progress line was last drawn; 0 if it isn't there.
  std::string last_warning_;
  Budget::Clock::time_point print_start_;
  Budget printing_{{.heartbeat = [this] { give_up_if_stalled(); }}};
  OutputFile out_{"-", printing_};
};

}  // namespace lifefate

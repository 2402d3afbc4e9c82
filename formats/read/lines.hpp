#pragma once

#include <cstddef>
#include <string_view>

#include "engine/platform/ascii.hpp"
#include "engine/platform/budget.hpp"

namespace lifefate {

/// A place in text whose lines end in line feeds. Copy it to look ahead.
class Lines {
 public:
  Lines(std::string_view text, const Budget& budget) : rest_{text}, ticker_{budget} { find_end(); }

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::size_t number() const { return number_; }
  /// The current line as it is written.
  [[nodiscard]] std::string_view raw() const { return rest_.substr(0, length_); }
  /// The current line without the blanks around it.
  [[nodiscard]] std::string_view text() const { return trim(raw()); }
  /// Everything from the current line on.
  [[nodiscard]] std::string_view rest() const { return rest_; }

  void next() {
    ticker_.tick(1 + length_ / 64);
    rest_.remove_prefix(std::min(length_ + 1, rest_.size()));
    ++number_;
    find_end();
  }

  /// At the end, goes on with the lines of `text`.
  void go_on_in(std::string_view text) {
    rest_ = text;
    find_end();
  }

  /// Drops all before `place`, which points into the current line.
  void skip_to(const char* place) {
    const auto skipped = static_cast<std::size_t>(place - rest_.data());
    rest_.remove_prefix(skipped);
    length_ -= skipped;
  }

  /// Drops all from `place` on, which points into the rest of the text.
  void end_at(const char* place) {
    rest_ = {rest_.data(), place};
    find_end();
  }

 private:
  void find_end() { length_ = std::min(rest_.find('\n'), rest_.size()); }

  std::string_view rest_;
  std::size_t length_ = 0;
  std::size_t number_ = 1;
  BudgetTicker ticker_;
};

[[nodiscard]] inline bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('!');
}

/// Removes and returns the next word of `text`, and the blanks before it.
inline std::string_view take_word(std::string_view& text) {
  text = trim_start(text);
  return take_while(text, [](char c) { return !is_blank(c); });
}

}  // namespace lifefate

#pragma once

#include <optional>
#include <string>

#include "engine/platform/input_stream.hpp"

namespace lifefate {

/// The lines of a file (`-` is stdin) that aren't blank, each as soon as it arrives, so that a
/// script can wait for one answer before it asks again. Failures throw FileError.
class ListedLines {
 public:
  explicit ListedLines(const std::string& file);

  [[nodiscard]] std::optional<std::string> next(const Budget& budget);
  [[nodiscard]] const std::string& source() const { return source_; }
  /// Of the last line given.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  void read_start(const Budget& budget);
  [[nodiscard]] std::optional<std::string> next_line(const Budget& budget);

  std::string source_;
  InputStream stream_;
  std::string pending_;
  std::size_t start_ = 0;
  std::size_t number_ = 0;
  bool is_begun_ = false;
  bool has_more_ = true;
  bool follows_return_ = false;
};

}  // namespace lifefate

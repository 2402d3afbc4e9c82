#pragma once

#include <string>
#include <vector>

#include "formats/load.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

namespace lifefate {

/// A text that was loaded under the name "f", and the warnings that it gave.
struct Loaded : Pattern {
  explicit Loaded(const std::string& text, LoadOptions options = {}) {
    options.warn = [this](const std::string& message) { warnings += message + "\n"; };
    static_cast<Pattern&>(*this) = load_bytes(text, "f", options);
  }

  [[nodiscard]] CellSet set() const { return to_set(cells); }

  std::string warnings;
};

/// A text, and part of the message that it must give.
struct Complaint {
  std::string text;
  std::string message;
};

inline CellSet glider_at(std::int64_t x = 0, std::int64_t y = 0) {
  return picture(".O./..O/OOO", x, y);
}

}  // namespace lifefate

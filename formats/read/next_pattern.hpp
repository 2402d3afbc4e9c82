#pragma once

#include <cstddef>
#include <optional>

#include "formats/read/reading.hpp"

// Where one pattern of a text ends and the next begins.

namespace lifefate {

enum class Sought {
  kAdjacent,  ///< One that declares itself, after nothing but comments.
  kDeclared,  ///< One that declares itself, after any text.
  kAny        ///< Also bare runs, rows or an apgcode.
};

struct NextPattern {
  /// Of its title and comments. Nothing if there is no pattern.
  std::optional<Lines> start;
  /// Whether an empty line or a tag shows that they are its own.
  bool is_parted;
  /// Where the search ended.
  std::size_t last_line;
};

[[nodiscard]] NextPattern find_next_pattern(Lines lines, Sought sought);

/// Finds the end of a pattern that is drawn in rows, among which comments may stand.
class RowsEnd {
 public:
  /// To be asked at each line.
  [[nodiscard]] bool is_reached(Reading& reading);

 private:
  bool has_rows_ = false;
  bool follows_comment_ = false;
  bool follows_empty_line_ = false;
};

}  // namespace lifefate

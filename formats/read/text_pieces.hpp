#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "formats/read/content.hpp"

namespace lifefate {

/// Cuts a long text into pieces of whole lines, so that it need never be in memory at once.
class TextPieces {
 public:
  static constexpr std::size_t kLeastBytes = std::size_t{1} << 20U;

  /// `start` has been read from `content` already.
  TextPieces(std::string start, Content& content) : rest_{std::move(start)}, content_{content} {}

  /// Empty at the end.
  [[nodiscard]] std::string next() {
    std::string piece = std::exchange(rest_, {});
    for (std::size_t searched = kLeastBytes; content_.read_until(piece, searched + 1);
         searched = piece.size()) {
      if (piece.find('\n', searched) == std::string::npos) continue;
      const std::size_t end = piece.rfind('\n') + 1;
      rest_ = piece.substr(end);
      piece.resize(end);
      break;
    }
    return piece;
  }

 private:
  std::string rest_;
  Content& content_;
};

}  // namespace lifefate

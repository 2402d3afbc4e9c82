#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "engine/platform/budget.hpp"

// Unicode, by Boost.Locale. A unit that is no part of a character counts as U+FFFD.

namespace lifefate {

inline constexpr char32_t kReplacementCharacter = U'\uFFFD';

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Of UTF-8 `text`, which is not empty.
[[nodiscard]] Character first_character(std::string_view text);

/// `text` as valid UTF-8.
[[nodiscard]] std::string as_utf8(std::string_view text);

/// UTF-16 or UTF-32.
struct WideEncoding {
  std::size_t unit_bytes;
  std::endian order;
};

/// The whole units of `bytes`, as UTF-8.
[[nodiscard]] std::string as_utf8(std::string_view bytes, WideEncoding encoding,
                                  const Budget& budget);

}  // namespace lifefate

#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Text helpers that, unlike <cctype>, ignore the locale and take any byte.

namespace lifefate {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
[[nodiscard]] constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
[[nodiscard]] constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

[[nodiscard]] inline bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

[[nodiscard]] inline std::string lower_case(std::string_view text) {
  std::string lower{text};
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

/// Whether `text` begins with `lower_prefix` in either case.
[[nodiscard]] inline bool starts_like(std::string_view text, std::string_view lower_prefix) {
  return std::ranges::equal(text.substr(0, lower_prefix.size()), lower_prefix, {}, to_lower);
}

[[nodiscard]] constexpr std::string_view trim_start(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}

[[nodiscard]] constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return trim_start(text);
}

/// Removes and returns the longest start of `text` whose bytes all pass `test`.
template <class Test>
constexpr std::string_view take_while(std::string_view& text, const Test& test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

/// `text` in quotes for a message, cut short if it is long.
[[nodiscard]] inline std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  return "'" + std::string{text.substr(0, kLongest)} + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace lifefate

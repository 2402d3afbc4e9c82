#include "formats/printable.hpp"

#include <array>
#include <bit>

namespace lifefate {
namespace {

unsigned byte_at(std::string_view text, std::size_t index) {
  return index < text.size() ? static_cast<unsigned char>(text[index]) : 0U;
}

std::size_t control_length(std::string_view text) {
  const unsigned first = byte_at(text, 0);
  if ((first < ' ' && first != '\t') || first == 0x7F) return 1;
  if (first == 0xC2 && byte_at(text, 1) >= 0x80 && byte_at(text, 1) < 0xA0) return 2;
  return text.starts_with("\u2028") || text.starts_with("\u2029") ? 3 : 0;
}

// The length of the well-formed UTF-8 sequence at the start, or 0.
std::size_t sequence_length(std::string_view text) {
  const auto length =
      static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
  if (length == 0) return 1;
  if (length == 1 || length > 4) return 0;
  unsigned code = byte_at(text, 0) & 0xFFU >> (length + 1);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte_at(text, i) & 0xC0U) != 0x80) return 0;
    code = code << 6U | (byte_at(text, i) & 0x3FU);
  }
  constexpr std::array<unsigned, 5> kLeastCode{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  return code < kLeastCode[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

}  // namespace

std::string without_controls(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t control = control_length(text);
    safe += control > 0 ? ' ' : text.front();
    text.remove_prefix(control > 0 ? control : 1);
  }
  return safe;
}

std::string as_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = sequence_length(text);
    if (length > 0) {
      valid += text.substr(0, length);
    } else {
      valid += static_cast<char>(0xC0U | byte_at(text, 0) >> 6U);
      valid += static_cast<char>(0x80U | (byte_at(text, 0) & 0x3FU));
    }
    text.remove_prefix(length > 0 ? length : 1);
  }
  return valid;
}

}  // namespace lifefate

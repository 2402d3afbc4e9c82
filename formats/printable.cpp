#include "formats/printable.hpp"

namespace lifefate {
namespace {

bool is_control(char32_t code) {
  return (code < U' ' && code != U'\t') || (code >= 0x7F && code < 0xA0) || code == U'\u2028' ||
         code == U'\u2029';
}

}  // namespace

std::string without_controls(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    safe += is_control(code) ? " " : bytes;
    text.remove_prefix(bytes.size());
  }
  return safe;
}

}  // namespace lifefate

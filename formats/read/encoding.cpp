#include "formats/read/encoding.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/platform/errors.hpp"
#include "formats/unicode.hpp"

namespace lifefate {
namespace {

constexpr std::string_view kByteOrderMark = "\ufeff";

// As in JSON and YAML, the first bytes tell: they are a byte order mark, or two ASCII characters.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  using enum std::endian;
  const auto is_ascii = [](unsigned char c) { return c > 0 && c < 0x80; };
  for (const WideEncoding encoding : {WideEncoding{4, little}, {4, big}, {2, little}, {2, big}}) {
    const std::string start = as_utf8(bytes.substr(0, 2 * encoding.unit_bytes), encoding, Budget{});
    if (start.starts_with(kByteOrderMark) ||
        (start.size() == 2 && std::ranges::all_of(start, is_ascii))) {
      return encoding;
    }
  }
  return std::nullopt;
}

void refuse_known_files(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kSignatures{{
      {"PK\3\4", "a zip archive; unpack it first"},
      {"\xd0\xcf\x11\xe0", "an office document; export it as CSV or plain text"},
      {"GIF8", "a GIF picture; save it as a PNG of one pixel a cell"},
      {"\xff\xd8\xff", "a JPEG picture"},
      {"%PDF", "a PDF document"},
      {"{\\rtf", "rich text; save it as plain text"},
      {"\xfd\x37zXZ", "xz data; unpack it first"},
      {"\x28\xb5\x2f\xfd", "zstd data; unpack it first"},
      {"\x93NUMPY", "a binary NumPy array; save it with savetxt"},
  }};
  for (const auto& [signature, what] : kSignatures) {
    if (bytes.starts_with(signature)) throw InputError{"not a pattern, but " + std::string{what}};
  }
}

}  // namespace

bool is_wide_text(std::string_view start) { return wide_encoding(start).has_value(); }

std::string decode_text(std::string bytes, const Budget& budget) {
  refuse_known_files(bytes);
  if (const auto encoding = wide_encoding(bytes)) {
    if (bytes.size() % encoding->unit_bytes != 0) {
      throw InputError{"the UTF-" + std::to_string(8 * encoding->unit_bytes) +
                       " text is truncated"};
    }
    bytes = as_utf8(bytes, *encoding, budget);
  }
  if (bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
  return bytes;
}

}  // namespace lifefate

#include "formats/read/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

struct WideEncoding {
  std::size_t unit_bytes;
  bool big_endian;
};

char32_t unit_at(std::string_view bytes, std::size_t start, WideEncoding encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    const std::size_t byte = encoding.big_endian ? i : encoding.unit_bytes - 1 - i;
    unit = unit << 8U | static_cast<unsigned char>(bytes[start + byte]);
  }
  return unit;
}

// A byte order mark tells. Without one, the text must open with two ASCII characters.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    const auto unit = [&](std::size_t index) {
      const std::size_t start = index * encoding.unit_bytes;
      return start + encoding.unit_bytes <= bytes.size() ? unit_at(bytes, start, encoding) : 0;
    };
    const auto is_ascii = [](char32_t c) { return c > 0 && c < 0x80; };
    if (unit(0) == 0xFEFF || (is_ascii(unit(0)) && is_ascii(unit(1)))) return encoding;
  }
  return std::nullopt;
}

void append_utf8(std::string& text, char32_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = 0xFFFD;
  const auto append = [&](char32_t byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return append(code);
  const unsigned tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  append((0xFF80U >> tail & 0xF0U) | code >> 6 * tail);
  for (unsigned i = tail; i-- > 0;) append(0x80U | (code >> 6 * i & 0x3FU));
}

std::string narrowed(std::string_view bytes, WideEncoding encoding, const Budget& budget) {
  const std::size_t step = encoding.unit_bytes;
  if (bytes.size() % step != 0) {
    throw InputError{"the UTF-" + std::to_string(8 * step) + " text is truncated"};
  }
  BudgetTicker ticker{budget};
  std::string text;
  text.reserve(bytes.size() / step);
  for (std::size_t start = 0; start < bytes.size(); start += step) {
    ticker.tick();
    char32_t code = unit_at(bytes, start, encoding);
    if (step == 2 && code >> 10U == 0xD800 >> 10U && start + step < bytes.size()) {
      if (const char32_t low = unit_at(bytes, start + step, encoding);
          low >> 10U == 0xDC00 >> 10U) {
        code = 0x10000 + ((code & 0x3FFU) << 10U | (low & 0x3FFU));
        start += step;
      }
    }
    append_utf8(text, code);
  }
  return text;
}

void refuse_known_files(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kSignatures{{
      {"PK\3\4", "a zip archive or an office document; unpack it, or export it as CSV"},
      {"\xd0\xcf\x11\xe0", "an office document; export it as CSV or plain text"},
      {"\x89PNG", "a PNG picture"},
      {"GIF8", "a GIF picture"},
      {"\xff\xd8\xff", "a JPEG picture"},
      {"%PDF", "a PDF document"},
      {"{\\rtf", "rich text; save it as plain text"},
      {"\xfd\x37zXZ", "xz data; unpack it first"},
      {"\x28\xb5\x2f\xfd", "zstd data; unpack it first"},
      {"#MCell", "an MCell file; open it in Golly and save it as RLE"},
      {"\x93NUMPY", "a binary NumPy array; save it with savetxt"},
  }};
  for (const auto& [signature, what] : kSignatures) {
    if (bytes.starts_with(signature)) throw InputError{"not a pattern, but " + std::string{what}};
  }
}

struct Space {
  std::string_view bytes;
  bool has_width;
};

// UTF-8 first; a lone 0xA0 is Latin-1's no-break space, and 0x1A ends a DOS file.
constexpr std::array<Space, 14> kUnusualSpaces{{{"\xc2\xa0", true},
                                                {"\xe2\x80\x82", true},
                                                {"\xe2\x80\x83", true},
                                                {"\xe2\x80\x87", true},
                                                {"\xe2\x80\x89", true},
                                                {"\xe2\x80\xaf", true},
                                                {"\xe3\x80\x80", true},
                                                {"\xe2\x80\x8b", false},
                                                {"\xe2\x81\xa0", false},
                                                {"\xc2\xad", false},
                                                {kUtf8Mark, false},
                                                {"\xa0", true},
                                                {"\f", true},
                                                {"\x1a", false}}};

// Rewrites the text in place, which works because it never grows.
class LineTidier {
 public:
  explicit LineTidier(std::string& text) : text_{text} {}

  void run(const Budget& budget) {
    BudgetTicker ticker{budget};
    while (from_ < text_.size()) {
      ticker.tick();
      if (state_ != State::kStart && copy_plain_word()) continue;
      copy_character();
    }
    text_.resize(to_);
  }

 private:
  enum class State { kStart, kComment, kContent };

  // Eight bytes at once, when none is a control character or beyond ASCII.
  bool copy_plain_word() {
    std::uint64_t word = 0;
    if (from_ + sizeof word > text_.size()) return false;
    std::memcpy(&word, &text_[from_], sizeof word);
    if ((((word - 0x2020202020202020U) | word) & 0x8080808080808080U) != 0) return false;
    std::memcpy(&text_[to_], &word, sizeof word);
    from_ += sizeof word;
    to_ += sizeof word;
    return true;
  }

  void copy_character() {
    const std::string_view rest = std::string_view{text_}.substr(from_);
    const auto first = static_cast<unsigned char>(rest.front());
    if (first == '\n' || first == '\r') {
      from_ += rest.starts_with("\r\n") ? 2U : 1U;
      text_[to_++] = '\n';
      state_ = State::kStart;
      return;
    }
    if (state_ != State::kComment && (first < ' ' || first >= 0x80) && copy_space(rest)) return;
    if (state_ == State::kStart && !is_blank(rest.front())) {
      state_ = is_one_of(rest.front(), "#!") ? State::kComment : State::kContent;
    }
    // A whole UTF-8 sequence, so that its later bytes are not taken for Latin-1.
    do {
      text_[to_++] = text_[from_++];
    } while (first >= 0xC0 && from_ < text_.size() &&
             (static_cast<unsigned char>(text_[from_]) & 0xC0U) == 0x80);
  }

  bool copy_space(std::string_view rest) {
    const auto* const space = std::ranges::find_if(
        kUnusualSpaces, [&](const Space& known) { return rest.starts_with(known.bytes); });
    if (space == kUnusualSpaces.end()) return false;
    from_ += space->bytes.size();
    if (space->has_width) text_[to_++] = ' ';
    return true;
  }

  std::string& text_;
  std::size_t from_ = 0;
  std::size_t to_ = 0;
  State state_ = State::kStart;
};

}  // namespace

bool is_wide_text(std::string_view start) { return wide_encoding(start).has_value(); }

std::string decode_text(std::string bytes, const Budget& budget) {
  refuse_known_files(bytes);
  if (const auto encoding = wide_encoding(bytes)) bytes = narrowed(bytes, *encoding, budget);
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  return bytes;
}

void tidy_lines(std::string& text, const Budget& budget) { LineTidier{text}.run(budget); }

}  // namespace lifefate

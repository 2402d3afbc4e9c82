#include "formats/unicode.hpp"

#include <boost/endian/arithmetic.hpp>
#include <boost/locale/utf.hpp>
#include <iterator>

namespace lifefate {
namespace {

namespace utf = boost::locale::utf;

template <class Unit>
char32_t take_character(const Unit*& next, const Unit* end) {
  const Unit* const start = next;
  const utf::code_point code = utf::utf_traits<Unit>::decode(next, end);
  if (utf::is_valid_codepoint(code)) return code;
  next = start + 1;
  return kReplacementCharacter;
}

template <class Unit>
std::string units_as_utf8(std::string_view bytes, const Budget& budget) {
  static_assert(alignof(Unit) == 1);
  const std::size_t count = bytes.size() / sizeof(Unit);
  const auto* next = reinterpret_cast<const Unit*>(bytes.data());
  BudgetTicker ticker{budget};
  std::string text;
  text.reserve(count);
  for (const Unit* const end = next + count; next != end; ticker.tick()) {
    utf::utf_traits<char>::encode(take_character(next, end), std::back_inserter(text));
  }
  return text;
}

}  // namespace

Character first_character(std::string_view text) {
  const char* next = text.data();
  const char32_t code = take_character(next, text.data() + text.size());
  return {code, {text.data(), next}};
}

std::string as_utf8(std::string_view text) { return units_as_utf8<char>(text, Budget{}); }

std::string as_utf8(std::string_view bytes, WideEncoding encoding, const Budget& budget) {
  const bool is_big = encoding.order == std::endian::big;
  if (encoding.unit_bytes == 2) {
    return is_big ? units_as_utf8<boost::endian::big_uint16_t>(bytes, budget)
                  : units_as_utf8<boost::endian::little_uint16_t>(bytes, budget);
  }
  return is_big ? units_as_utf8<boost::endian::big_uint32_t>(bytes, budget)
                : units_as_utf8<boost::endian::little_uint32_t>(bytes, budget);
}

}  // namespace lifefate

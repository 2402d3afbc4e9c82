#include "formats/read/reading.hpp"

#include <fmt/core.h>

#include "engine/core/count.hpp"
#include "engine/core/errors.hpp"

namespace lifefate {

void Reading::fail(const std::string& cause) const {
  throw FileError{source_, lines.number(), cause};
}

void Reading::fail_on_character(std::string_view text, std::string_view expected) const {
  const auto first = static_cast<unsigned char>(text.front());
  std::string_view tail = text.substr(1, 3);
  const std::size_t tail_bytes =
      first < 0xC0 ? 0 : take_while(tail, [](char c) { return (c & 0xC0) == 0x80; }).size();
  const bool printable = (first >= ' ' && first < 0x7F) || tail_bytes > 0;
  fail(fmt::format(
      "unexpected {}; {}",
      printable ? excerpt(text.substr(0, 1 + tail_bytes)) : fmt::format("byte 0x{:02X}", first),
      expected));
}

void Reading::warn(const std::string& message) const {
  if (options_.warn) options_.warn(fmt::format("{}:{}: {}", source_, lines.number(), message));
}

void Reading::warn_of_second_pattern() const {
  warn("a second pattern starts here; only the first is read");
}

BigInt Reading::integer(std::string_view text, std::string_view what) const {
  try {
    if (std::optional<BigInt> value = parse_integer(text)) return std::move(*value);
  } catch (const InputError& error) {
    fail(error.what());
  }
  fail(fmt::format("{} must be a whole number, not {}", what, excerpt(text)));
}

void Reading::set_rule(std::string_view text) {
  try {
    draft.rule = Rule::parse(text);
  } catch (const InputError& error) {
    if (!options_.rule) fail(error.what());
  }
}

void Reading::set_generation(std::string_view text) {
  std::string digits{trim(text)};
  std::erase(digits, ',');
  draft.generation = integer(digits, "the generation");
  if (draft.generation < 0) fail("the generation can't be negative");
}

void Reading::add_comment(std::string_view text) { draft.notes.comments.emplace_back(text); }

void Reading::set_once(std::string& field, std::string_view text) {
  if (field.empty()) {
    field = trim(text);
  } else {
    add_comment(trim(text));
  }
}

void Reading::add_hash_note(std::string_view line) {
  std::string_view text = line.substr(1);
  const bool is_tagged =
      !text.empty() && is_one_of(text.front(), "NOCcD") && (text.size() == 1 || is_blank(text[1]));
  const char tag = is_tagged ? text.front() : ' ';
  if (is_tagged) text.remove_prefix(1);
  if (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  if (tag == 'N' || tag == 'O') {
    set_once(tag == 'N' ? draft.notes.name : draft.notes.author, text);
  } else {
    add_comment(text);
  }
}

void Reading::add_labelled_note(std::string_view text) {
  if (text.starts_with("Name:")) {
    set_once(draft.notes.name, text.substr(5));
  } else if (text.starts_with("Author:")) {
    set_once(draft.notes.author, text.substr(7));
  } else {
    add_comment(text.substr(text.starts_with(' ') ? 1 : 0));
  }
}

}  // namespace lifefate

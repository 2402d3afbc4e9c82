#include "formats/json/strict_json.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>
#include <vector>

#include "engine/numbers/big_int.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "formats/read/content.hpp"
#include "formats/read/encoding.hpp"

namespace lifefate {
namespace {

// The library keeps all that it reads from the start of one string to the next, for its message of
// error, where a line break takes eight bytes. So it gets one space for each run of blanks.
class PaddingFilter {
 public:
  /// Takes the bytes of a text in turn.
  bool keeps(char byte) {
    const bool follows_blank = std::exchange(
        is_at_blank_,
        !is_in_string_ && (byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'));
    if (is_at_blank_ && follows_blank) return false;
    if (byte == '"' && !is_escaped_) {
      is_in_string_ = !is_in_string_;
      if (is_in_string_) stretch_ = 0;
    }
    is_escaped_ = is_in_string_ && byte == '\\' && !is_escaped_;
    longest_stretch_ = std::max(longest_stretch_, ++stretch_);
    return true;
  }

  [[nodiscard]] bool is_at_blank() const { return is_at_blank_; }
  [[nodiscard]] std::size_t longest_stretch() const { return longest_stretch_; }

 private:
  bool is_at_blank_ = false;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
  std::size_t stretch_ = 0;
  std::size_t longest_stretch_ = 0;
};

std::string without_padding(std::string_view text, const Budget& budget) {
  constexpr std::size_t kCopiesOfStretch = 7;  // In the parser, and in the making of its message.
  PaddingFilter filter;
  BudgetTicker ticker{budget};
  std::string kept;
  kept.reserve(text.size());
  for (const char byte : text) {
    ticker.tick();
    if (filter.keeps(byte)) kept += filter.is_at_blank() ? ' ' : byte;
  }
  budget.require_memory(filter.longest_stretch() * kCopiesOfStretch);
  return kept;
}

// Where the parser is in `text` once it has read `count` of the bytes that are kept.
std::string place_in(std::string_view text, std::size_t count) {
  PaddingFilter filter;
  std::size_t line = 1;
  std::size_t column = 0;
  for (const char byte : text) {
    ++column;
    if (filter.keeps(byte) && --count == 0) break;
    if (byte != '\n') continue;
    ++line;
    column = 0;
  }
  return fmt::format("line {}, column {}", line, column);
}

// The library's own callback for this takes quadratic time on a long array of objects.
class JsonGuard final : public nlohmann::json::json_sax_t {
 public:
  JsonGuard(std::string_view text, const std::string& kind, const Budget& budget)
      : text_{text}, kind_{kind}, ticker_{budget} {}

  [[nodiscard]] std::size_t values() const { return values_; }

  bool null() override { return count(); }
  bool boolean(bool) override { return count(); }
  bool number_integer(number_integer_t) override { return count(); }
  bool number_unsigned(number_unsigned_t) override { return count(); }
  bool number_float(number_float_t, const string_t&) override { return count(); }
  bool string(string_t&) override { return count(); }
  bool binary(binary_t&) override { return count(); }
  bool start_object(std::size_t) override { return open(); }
  bool start_array(std::size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (keys_.back().insert(name).second) return true;
    throw InputError{"the key " + excerpt(name) + " is given twice"};
  }

  bool parse_error(std::size_t position, const std::string&,
                   const nlohmann::json::exception& error) override {
    constexpr std::size_t kLongestCause = 200;
    // It begins with the error's number and, for one of syntax, a place in what was kept.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    if (cause.starts_with("parse error")) cause.remove_prefix(cause.find(": ") + 2);
    throw InputError{fmt::format("not a {}: parse error at {}: {}", kind_,
                                 place_in(text_, position), cause.substr(0, kLongestCause))};
  }

 private:
  bool count() {
    ticker_.tick();
    if (++values_ <= limits::kJsonValues) return true;
    throw InputError{"too large: the limit is " + grouped(limits::kJsonValues) + " JSON values"};
  }
  bool open() {
    keys_.emplace_back();
    if (keys_.size() <= limits::kJsonDepth) return count();
    throw InputError{"nested too deeply: the limit is " + grouped(limits::kJsonDepth) + " levels"};
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::string_view text_;
  const std::string& kind_;
  BudgetTicker ticker_;
  std::size_t values_ = 0;
  std::vector<std::set<std::string>> keys_;
};

}  // namespace

nlohmann::json parse_strictly(std::string bytes, const std::string& kind, const Budget& budget) {
  constexpr std::size_t kBytesPerValue = 128;
  const std::string text = decode_text(inflated(std::move(bytes), budget), budget);
  // The parser would take it for the end.
  if (text.find('\0') != std::string::npos)
    throw InputError{"not a " + kind + ": it has a null byte"};
  const std::string kept = without_padding(text, budget);
  JsonGuard guard{text, kind, budget};
  nlohmann::json::sax_parse(kept, &guard);
  budget.require_memory(kept.size() + guard.values() * kBytesPerValue);
  return nlohmann::json::parse(kept);
}

}  // namespace lifefate

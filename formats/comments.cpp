#include "formats/comments.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/platform/errors.hpp"
#include "engine/rules/rule.hpp"
#include "formats/read/lines.hpp"

namespace lifefate {
namespace {

constexpr auto kCommandsOnCells =
    std::to_array<std::string_view>({"PASTE", "RANDOMIZE", "RANDOMIZE2", "KILLGLIDERS"});

std::string_view without_punctuation(std::string_view text) {
  take_while(text, [](char c) { return is_one_of(c, "\"'(`*"); });
  return text.substr(0, text.find_last_not_of(".,;\"')`* \t") + 1);
}

bool has_lists(std::string_view word) {
  return word.find('/') != std::string_view::npos && std::ranges::any_of(word, is_digit);
}

}  // namespace

bool is_rule(std::string_view text) {
  try {
    return !Rule::parse(text).to_string().empty();
  } catch (const InputError&) {
    return false;
  }
}

bool is_rule_after_tag(std::string_view text) {
  if (text.empty() || is_blank(text.front())) return !text.empty();
  const std::string_view digits = text.substr(is_one_of(text.front(), "BbSsRr") ? 1 : 0);
  const bool looks_like_one =
      !digits.empty() && (is_digit(digits.front()) || digits.front() == '/') &&
      text.find_first_of("/,") != std::string_view::npos && std::ranges::none_of(text, is_blank);
  // As in "#RWireWorld", but not "#Remark" or "#README".
  const bool is_name = is_letter(text.front()) && to_lower(text.front()) != text.front() &&
                       std::ranges::none_of(text, is_blank) &&
                       std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
  return looks_like_one || is_name || text.starts_with("MAP") || is_rule(text);
}

std::optional<std::string_view> rule_in_comment(std::string_view comment) {
  constexpr std::size_t kLongestRule = 30'000;
  comment = trim(comment);
  if (comment.empty() || comment.size() > kLongestRule || !is_one_of(comment.front(), "BbRr"))
    return std::nullopt;
  // A rule alone, or what is left of "#RB36/S23" in a format that has no such line.
  const std::string_view bare = comment.substr(starts_like(comment, "r") ? 1 : 0);
  if (has_lists(bare) && bare.find(' ') == std::string_view::npos && is_rule(bare)) return bare;

  const std::string label = lower_case(take_while(comment, is_letter));
  if (label != "r" && label != "rule" && label != "rules" && label != "rulestring")
    return std::nullopt;
  const bool is_labelled =
      !trim(take_while(comment, [](char c) { return is_one_of(c, ":= \t"); })).empty();
  const std::string_view whole = without_punctuation(comment.substr(0, comment.find(" (")));
  const std::string_view word = without_punctuation(take_word(comment));
  if (is_rule(whole)) return whole;
  if (is_rule(word) || has_lists(word)) return word;
  // One word after "Rule:" is a name.
  if (is_labelled && label == "rule" && word == whole && !word.empty()) return word;
  return std::nullopt;
}

std::string_view ScriptWatch::read(std::string_view comment) {
  while (!(comment = trim_start(comment)).empty()) {
    if (!is_in_script_) {
      const std::size_t start = comment.find("[[");
      if (start == std::string_view::npos) break;
      comment.remove_prefix(start + 2);
      is_in_script_ = true;
    } else if (comment.starts_with('"')) {
      std::size_t end = 1;
      while (end < comment.size() && comment[end] != '"') end += comment[end] == '\\' ? 2U : 1U;
      comment.remove_prefix(std::min(end + 1, comment.size()));
    } else {
      std::string_view word = take_word(comment);
      is_in_script_ = word.find("]]") == std::string_view::npos;
      word = word.substr(0, word.find("]]"));
      // "COLOR PASTE Red" only picks a colour.
      if (std::exchange(names_colour_, word == "COLOR" || word == "COLOUR")) continue;
      if (std::ranges::find(kCommandsOnCells, word) != kCommandsOnCells.end()) return word;
    }
  }
  return {};
}

}  // namespace lifefate

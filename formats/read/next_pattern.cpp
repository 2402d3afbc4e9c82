#include "formats/read/next_pattern.hpp"

#include "formats/read/code_block.hpp"
#include "formats/read/readers.hpp"

namespace lifefate {
namespace {

bool is_first_note(std::string_view line) {
  return line.starts_with("#N ") || line.starts_with("#O ") || line.starts_with("#r") ||
         starts_like(line, "#cxrle") || starts_like(line, "!name:") || line.starts_with("!Rule:") ||
         (line.starts_with('!') && line.ends_with(".cells"));
}

bool is_drawn_row(std::string_view line) {
  return line.find_first_not_of(".O*") == std::string_view::npos &&
         line.find_first_of("O*") != std::string_view::npos;
}

// A lone "*****" is only a ruled line.
bool starts_drawing(Lines lines, bool has_heading) {
  const bool has_dot = lines.text().find('.') != std::string_view::npos;
  if (!is_drawn_row(lines.text())) return false;
  lines.next();
  return has_heading || (is_drawn_row(lines.text()) && (has_dot || lines.text().front() != '*'));
}

// A comment right between two rows is no heading, unless it is a name.
bool heads_rows(Lines lines, bool follows_empty_line) {
  bool is_heading = follows_empty_line;
  for (; !lines.done() && (lines.text().empty() || is_comment(lines.text())); lines.next()) {
    is_heading = is_heading || is_first_note(lines.text());
  }
  return is_heading && !lines.done();
}

// In free text, "x = the width" is no header.
bool holds_header(std::string_view line) {
  if (!is_rle_header(line)) {
    return header_after_words(line) != nullptr && (!is_comment(line) || is_joined_rle(line));
  }
  const std::string_view value = trim_start(line.substr(line.find('=') + 1));
  return !value.empty() && is_digit(value.front());
}

}  // namespace

NextPattern find_next_pattern(Lines lines, Sought sought) {
  NextPattern next{lines, false, 0};
  bool has_heading = false;
  bool follows_empty_line = false;
  for (ScriptWatch script; !lines.done(); lines.next()) {
    const std::string_view line = lines.text();
    next.last_line = lines.number();
    if (line.empty()) {
      follows_empty_line = true;
      continue;
    }
    if (starts_pattern(line) && !is_rle_header(line)) return {lines, true, lines.number()};
    // Its notes are the last paragraph, or go back to where a name or a position is given.
    if (!has_heading && (follows_empty_line || (is_first_note(line) && !next.is_parted))) {
      next = {lines, true, lines.number()};
    }
    follows_empty_line = false;
    has_heading = has_heading || is_first_note(line);
    const bool is_bare =
        sought == Sought::kAny && !script.is_in_script() &&
        (is_line_of_runs(line) || is_bare_apgcode(line) || starts_drawing(lines, has_heading));
    if (is_bare || holds_header(line) || block_content(line) != nullptr) return next;
    if (sought == Sought::kAdjacent && !is_comment(line)) break;
    script.read(line);
  }
  return {std::nullopt, true, lines.number()};
}

bool RowsEnd::is_reached(Reading& reading) {
  const std::string_view line = reading.lines.text();
  const bool follows_empty_line = std::exchange(follows_empty_line_, line.empty());
  if (line.empty()) return false;
  if (has_rows_ && reading.ends_here()) return true;
  const bool follows_comment = std::exchange(follows_comment_, line.starts_with('!'));
  if (has_rows_ && follows_comment_ && !follows_comment && !reading.rest &&
      heads_rows(reading.lines, follows_empty_line)) {
    reading.rest = reading.lines;
    return true;
  }
  has_rows_ = has_rows_ || !is_comment(line);
  return false;
}

}  // namespace lifefate

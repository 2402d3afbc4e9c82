#include <optional>

#include "formats/read/readers.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

Point read_pair(const Reading& reading, std::string_view text) {
  const auto take_number = [&](std::string_view what) {
    take_while(text, [](char c) { return is_blank(c) || c == ','; });
    return reading.integer(take_while(text, [](char c) { return !is_blank(c) && c != ','; }), what);
  };
  Point point{take_number("x"), take_number("y")};
  text = trim_start(text);
  if (!text.empty()) {
    reading.fail_on_character(text, "a position is just two numbers");
  }
  return point;
}

// Handles a `#` line of either version.
void read_life_note(Reading& reading, std::string_view line) {
  if (!life_version(line).empty() || reading.read_extension(line.substr(1))) return;
  if (starts_like(line, "#r") &&
      (line.size() == 2 || !is_letter(line[2]) || is_rule_after_tag(line.substr(2)))) {
    if (line.size() > 2) reading.set_rule(line.substr(2));
  } else if (line.starts_with("#D Name:") || line.starts_with("#D Author:")) {
    reading.add_labelled_note(line.substr(3));
  } else if (line != "#N") {
    reading.add_hash_note(line);
  }
}

void read_block_row(const Reading& reading, std::string_view line, RowPen& pen) {
  BudgetTicker ticker{reading.budget()};
  for (; !line.empty(); line.remove_prefix(1)) {
    ticker.tick();
    if (!is_one_of(line.front(), ".*Oo")) {
      reading.fail_on_character(line, "a Life 1.05 row has only '.' and '*'");
    }
    pen.add_cell(line.front() != '.');
  }
  pen.end_rows();
}

}  // namespace

std::string_view life_version(std::string_view line) {
  if (!starts_like(line, "#life")) return {};
  const std::string_view version = trim_start(line.substr(5)).substr(0, 4);
  return version == "1.05" || version == "1.06" ? version : std::string_view{};
}

bool starts_life105_block(std::string_view line) {
  return starts_like(line, "#p") && (line.size() == 2 || !is_letter(line[2]));
}

void read_life105(Reading& reading) {
  CellsBuilder builder{reading.budget()};
  std::optional<RowPen> pen;
  bool has_rows = false;
  const auto read_hash_line = [&](std::string_view line) {
    if (pen && is_hash_row(line) && line.find('.') != std::string_view::npos)
      reading.fail("this line could be a comment or a row; in Life 1.05 a live cell is '*'");
    if (line == "#N") reading.set_normal_rule();
    if (!starts_life105_block(line)) return read_life_note(reading, line);
    pen.emplace(builder, line.size() == 2 ? Point{} : read_pair(reading, line.substr(2)));
    reading.draft.has_position = true;
  };
  reading.read_preamble(read_hash_line);
  for (Lines& lines = reading.lines; !lines.done() && !(has_rows && reading.ends_here());
       lines.next()) {
    const std::string_view line = lines.text();
    if (line.starts_with('#')) {
      read_hash_line(line);
    } else if (!line.empty()) {
      read_block_row(reading, line, pen ? *pen : pen.emplace(builder));
      has_rows = true;
    }
  }
  reading.draft.cells = builder.finish();
}

void read_life106(Reading& reading) {
  reading.read_preamble([&](std::string_view line) { read_life_note(reading, line); });
  CellsBuilder builder{reading.budget()};
  bool has_cells = false;
  for (Lines& lines = reading.lines; !lines.done() && !(has_cells && reading.ends_here());
       lines.next()) {
    const std::string_view line = lines.text();
    if (line.starts_with('#')) {
      read_life_note(reading, line);
    } else if (!line.empty()) {
      builder.add(read_pair(reading, line));
      has_cells = reading.draft.has_position = true;
    }
  }
  reading.draft.cells = builder.finish();
}

bool starts_xlife(Lines lines) {
  if (lower_case(lines.text()) != "#a" && lower_case(lines.text()) != "#r") return false;
  do {
    lines.next();
  } while (!lines.done() &&
           (lines.text().empty() || (lines.text().starts_with('#') && lines.text().size() > 2)));
  std::string_view pair = lines.text();
  const auto take_number = [&] {
    const std::string_view word = take_word(pair);
    return all_digits(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0));
  };
  const bool has_x = take_number();
  return has_x && take_number() && pair.empty();
}

void refuse_xlife_include(Reading& reading) {
  const auto refuse_at = [&](const Lines& place) {
    if (!place.text().starts_with("#I ")) return;
    reading.lines = place;
    reading.fail("#I includes another Xlife file, which isn't supported; join the files first");
  };
  std::ranges::for_each(reading.preamble, refuse_at);
  for (Lines ahead = reading.lines; !ahead.done(); ahead.next()) refuse_at(ahead);
}

void read_xlife(Reading& reading) {
  refuse_xlife_include(reading);
  reading.lines.next();
  read_life106(reading);
}

}  // namespace lifefate

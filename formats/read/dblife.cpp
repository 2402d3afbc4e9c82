#include "formats/read/next_pattern.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

// Such as `2k14h@!`: an editor's moves to the first cell.
bool is_cursor_line(std::string_view line) {
  return line.ends_with("@!") && line.find_first_not_of("0123456789hjkl") == line.size() - 2;
}

void read_counted_row(const Reading& reading, std::string_view line, RowPen& pen) {
  BudgetTicker ticker{reading.budget()};
  while (!line.empty()) {
    ticker.tick();
    const std::string_view digits = take_while(line, is_digit);
    if (line.empty()) reading.fail("the row ends in a count, with no '.' or 'O' after it");
    if (!is_one_of(line.front(), ".Oo*"))
      reading.fail_on_character(line, "a dblife row has only counts, '.' and 'O'");
    const BigInt count = digits.empty() ? 1 : reading.integer(digits, "a count");
    if (count == 0) reading.fail("a run has the count 0; was the letter O meant?");
    pen.add_run(line.front() != '.', count);
    line.remove_prefix(1);
  }
}

}  // namespace

bool starts_dblife(Lines lines) {
  bool has_count = false;
  bool has_cell = false;  // Else "1.0" may be a matrix.
  bool has_dot = false;
  bool has_small_cell = false;  // As in RLE, which only its end may give away.
  for (; !lines.done() && !(has_count && has_cell); lines.next()) {
    const std::string_view line = lines.text();
    if (is_cursor_line(line)) return true;
    if (has_small_cell && line.starts_with('!')) return false;
    if (is_comment(line)) break;  // Another pattern may follow.
    if (line.empty()) continue;
    if (line.find_first_not_of("0123456789.Oo*") != std::string_view::npos || is_digit(line.back()))
      return false;
    has_count = has_count || line.find_first_of("123456789") != std::string_view::npos;
    has_cell = has_cell || line.find_first_of("O*") != std::string_view::npos;
    has_dot = has_dot || line.find('.') != std::string_view::npos;
    has_small_cell = has_small_cell || line.find('o') != std::string_view::npos;
  }
  return has_count && (has_cell || (has_small_cell && has_dot));
}

void read_dblife(Reading& reading) {
  reading.read_preamble([&](std::string_view line) { reading.add_hash_note(line); });
  CellsBuilder builder{reading.budget()};
  RowPen pen{builder};
  RowsEnd end;
  for (Lines& lines = reading.lines; !lines.done() && !end.is_reached(reading); lines.next()) {
    const std::string_view line = lines.text();
    if (line.starts_with('!')) {
      if (!reading.read_setting(line.substr(1))) reading.add_labelled_note(line.substr(1));
    } else if (line.starts_with('#')) {
      reading.add_hash_note(line);
    } else {
      // Golly takes a cursor line for an empty row.
      if (!is_cursor_line(line)) read_counted_row(reading, line, pen);
      pen.end_rows();
    }
  }
  reading.draft.cells = builder.finish();
}

}  // namespace lifefate

#include <algorithm>

#include "formats/read/next_pattern.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

bool is_live_mark(char c) { return c == 'O' || c == '*' || c == 'o' || c == 'X' || c == 'x'; }

class PlaintextReader {
 public:
  PlaintextReader(Reading& reading, bool has_hash_cells)
      : has_hash_cells_{has_hash_cells},
        reading_{reading},
        lines_{reading.lines},
        builder_{reading.budget()},
        pen_{builder_} {}

  void read() {
    reading_.read_preamble([&](std::string_view line) { read_hash_line(line); });
    for (RowsEnd end; !lines_.done() && !end.is_reached(reading_); lines_.next()) {
      const std::string_view line = lines_.text();
      if (line.starts_with('!')) {
        if (!reading_.read_setting(line.substr(1))) reading_.add_labelled_note(line.substr(1));
      } else if (line.starts_with('#') && !(has_hash_cells_ && is_hash_row(line))) {
        read_hash_line(line);
      } else {
        read_row(line);
      }
    }
    reading_.draft.cells = builder_.finish();
    if (width_ > 0) reading_.draft.frame = Box{0, 0, width_, height_};
  }

 private:
  void read_hash_line(std::string_view line) {
    if (line.size() > 1 && line.find_first_not_of("#. ") == std::string_view::npos) {
      reading_.fail(
          "'#' starts a comment, unless the file has only '#' and '.'; draw live cells with O");
    }
    reading_.add_hash_note(line);
  }

  void read_row(std::string_view line) {
    ++rows_;
    if (!line.empty()) {
      // Uneven indentation may be dead cells drawn as spaces, so it can't be trimmed away.
      const auto indent = static_cast<std::size_t>(line.data() - lines_.raw().data());
      if (width_ > 0 && indent != indent_) {
        reading_.fail("the rows are indented unevenly; draw dead cells with '.', not spaces");
      }
      indent_ = indent;
      width_ = std::max(width_, read_cells(line));
      height_ = rows_;
    }
    pen_.end_rows();
  }

  std::size_t read_cells(std::string_view line) {
    const bool is_spaced = line.size() > 1 && is_blank(line[1]);
    BudgetTicker ticker{reading_.budget()};
    std::size_t count = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      ticker.tick();
      const char c = line[i];
      if (is_spaced && i % 2 == 1 ? !is_blank(c)
                                  : c != '.' && !(has_hash_cells_ ? c == '#' : is_live_mark(c))) {
        reading_.fail_on_character(line.substr(i), "a plaintext row has only '.' and 'O'");
      }
      if (is_blank(c)) continue;
      pen_.add_cell(c != '.');
      ++count;
    }
    if (count > 1) check_spacing(is_spaced, line);
    return count;
  }

  // ". O ." is a row of three, but "O O" alone may be a row with a space for its dead cell.
  void check_spacing(bool is_spaced, std::string_view line) {
    if (is_spaced_.value_or(is_spaced) != is_spaced ||
        (is_spaced && !is_spaced_ && line.find('.') == std::string_view::npos &&
         lines_.rest().find('.') == std::string_view::npos)) {
      reading_.fail("a row has spaces between its cells; draw dead cells with '.'");
    }
    is_spaced_ = is_spaced;
  }

  bool has_hash_cells_;
  Reading& reading_;
  Lines& lines_;
  CellsBuilder builder_;
  RowPen pen_;
  std::size_t rows_ = 0;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::size_t indent_ = 0;
  std::optional<bool> is_spaced_;
};

}  // namespace

bool looks_like_plaintext_row(std::string_view line) {
  line = line.substr(0, 256);
  const auto marks =
      std::ranges::count_if(line, [](char c) { return c == '.' || is_live_mark(c); });
  const auto others = std::ranges::count_if(line, std::not_fn(is_blank)) - marks;
  // A row with a stray character is still a row, so that it is reported and not taken for a title.
  return marks > 0 &&
         (marks > 2 * others || (others == 1 && !std::ranges::any_of(line, is_letter)));
}

void read_plaintext(Reading& reading) { PlaintextReader{reading, false}.read(); }

bool is_hash_row(std::string_view line) {
  return line.find_first_not_of("#. ") == std::string_view::npos;
}

void read_hash_rows(Reading& reading) { PlaintextReader{reading, true}.read(); }

}  // namespace lifefate

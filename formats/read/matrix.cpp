#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "formats/read/matrix_fields.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

bool is_empty_field(std::string_view field) { return unquoted(field).empty(); }
bool is_cell_field(std::string_view field) { return cell_value(field).has_value(); }
bool is_dead_field(std::string_view field) { return !cell_value(field).value_or(true); }

// A spreadsheet pads its rows with empty fields, and a title with them too.
void drop_padding(Fields& fields) {
  while (!fields.empty() && is_empty_field(fields.back())) fields.pop_back();
}

bool is_blank_row(std::string_view line) {
  return line.find_first_not_of(" \t,;\"[])") == std::string_view::npos;
}

// Whether the fields count up from 0 or 1.
bool is_sequence(std::span<const std::string_view> fields) {
  if (fields.empty()) return false;
  std::size_t next = unquoted(fields.front()) == "0" ? 0 : 1;
  return std::ranges::all_of(fields,
                             [&](auto field) { return unquoted(field) == std::to_string(next++); });
}

bool is_name_field(std::string_view field) {
  return !is_number(field) && !is_cell_field(field) && !is_empty_field(field);
}

// A name such as programs make up, and no word of a title: "a", V1, [,1] or C.
bool is_label(std::string_view field) {
  return field.size() == 1 || field.starts_with('"') || std::ranges::any_of(field, is_digit);
}

bool are_distinct(Fields fields) {
  std::ranges::sort(fields);
  return std::ranges::adjacent_find(fields) == fields.end();
}

// A row with a stray word is still a row, so that it is reported. "Generation 0" is a title.
bool is_data_row(const Fields& fields, char separator) {
  if (std::ranges::none_of(fields, is_cell_field)) return false;
  const auto names = std::ranges::count_if(fields, is_name_field);
  const auto filled = std::ranges::count_if(fields, std::not_fn(is_empty_field));
  return 2 * names < filled ||
         (2 * names == filled && (separator != kBlanks || is_label(fields.front())));
}

// A spreadsheet's #N/A or #DIV/0! in the first column would pass for a comment.
bool starts_with_sheet_error(std::string_view line) {
  constexpr std::array<std::string_view, 7> kErrors{"#N/A",  "#DIV/0!", "#VALUE!", "#REF!",
                                                    "#NUM!", "#NAME?",  "#NULL!"};
  return std::ranges::any_of(kErrors, [&](auto error) { return line.starts_with(error); });
}

Fields fields_of(std::string_view line, char separator) {
  Fields fields;
  split_fields(line, separator, fields);
  drop_padding(fields);
  return fields;
}

void skip_to_row(Lines& lines) {
  while (!lines.done() && (is_blank_row(lines.text()) || lines.text().starts_with('#'))) {
    lines.next();
  }
}

bool is_sheet_hint(std::string_view line) { return starts_like(line, "sep=") && line.size() <= 5; }

// Whether `first` names the columns of a matrix whose next row is `second`.
bool names_columns(const Fields& first, const Fields& second, char separator) {
  if (first.empty() || (first.size() != second.size() && first.size() + 1 != second.size())) {
    return false;
  }
  const bool has_corner = is_empty_field(first.front()) || !is_number(first.front());
  const auto names = std::span{first}.subspan(has_corner ? 1 : 0);
  if (is_sequence(names)) {
    // "0,1" alone could as well be cells.
    return !std::ranges::all_of(names, is_cell_field) ||
           (is_empty_field(first.front()) && unquoted(second.front()) == "0");
  }
  const bool may_be_title = separator == kBlanks || first.size() < second.size();
  return (is_empty_field(first.front()) || is_name_field(first.front())) &&
         std::ranges::all_of(std::span{first}.subspan(1), is_name_field) && are_distinct(first) &&
         (!may_be_title || std::ranges::all_of(first, is_label));
}

// Whether the first column of `rows` names them. `header` is null if the columns have no names.
bool names_rows(std::span<const Fields> rows, const Fields* header) {
  if (header != nullptr && is_empty_field(header->front())) return true;
  Fields column;
  for (const Fields& row : rows) column.push_back(row.front());
  if (!are_distinct(column)) return false;
  const std::size_t width = rows.front().size();
  if (header != nullptr && header->size() < width) return true;
  // Bare pairs that count up are more likely coordinates.
  return (width > 1 && std::ranges::all_of(column, is_name_field)) ||
         (is_sequence(column) && !std::ranges::all_of(column, is_cell_field) &&
          width > (header != nullptr ? 1 : 2));
}

class MatrixReader {
 public:
  explicit MatrixReader(Reading& reading)
      : reading_{reading}, lines_{reading.lines}, builder_{reading.budget()}, pen_{builder_} {}

  void read() {
    reading_.read_preamble([&](std::string_view line) { read_hash_line(line); });
    for (; !lines_.done() && (height_ == 0 || !reading_.ends_here()); lines_.next()) {
      const std::string_view line = lines_.text();
      if (line.starts_with('#')) {
        read_hash_line(line);
      } else if (is_sheet_hint(line)) {
        continue;
      } else if (is_blank_row(line)) {
        note_blank_row(line);
      } else if (has_layout_ || !read_layout()) {
        read_row();
        while (const char* const next = next_row_on_line(lines_.raw())) {
          lines_.skip_to(next);
          read_row();
        }
      }
    }
    reading_.draft.cells = builder_.finish();
    reading_.draft.frame = Box{0, 0, width_, height_};
  }

 private:
  void read_hash_line(std::string_view line) {
    if (starts_with_sheet_error(line)) fail_on_field(line.substr(0, line.find_first_of(",; \t")));
    if (!reading_.read_setting(line.substr(1))) reading_.add_hash_note(line);
  }

  // Looks at the first rows. True if the current line holds the columns' names.
  bool read_layout() {
    constexpr std::size_t kSampleRows = 64;
    has_layout_ = true;
    separator_ = separator_of(lines_.raw());
    std::vector<Fields> rows;
    for (Lines ahead = lines_; !ahead.done() && rows.size() < kSampleRows; skip_to_row(ahead)) {
      rows.push_back(fields_of(ahead.raw(), separator_));
      if (rows.back().empty()) reading_.fail("this row of the matrix has no cells");
      if (rows.size() > 3 && rows.back().size() > 4096) break;
      ahead.next();
    }
    const bool has_header = rows.size() > 1 && names_columns(rows[0], rows[1], separator_);
    if (has_header && rows[0].size() == 2 && lower_case(unquoted(rows[0][0])) == "x") {
      reading_.fail("this is a list of coordinates; replace this line with '#Life 1.06'");
    }
    const auto data = std::span{rows}.subspan(has_header ? 1 : 0);
    has_row_names_ = names_rows(data, has_header ? rows.data() : nullptr);
    if (has_header || has_row_names_) reading_.draft.left_out = "the names of its rows or columns";

    // A sheet of ones and blanks has no zeros. In one with zeros, a blank is a missing value.
    blanks_are_dead_ = !has_header && std::ranges::none_of(data, [](const Fields& row) {
      return std::ranges::any_of(row, is_dead_field);
    }) && is_one_of(separator_, ",;\t");
    if (!has_row_names_ && !blanks_are_dead_) margin_ = leading_blanks(data.front());
    return has_header;
  }

  static std::size_t leading_blanks(const Fields& row) {
    return static_cast<std::size_t>(std::ranges::find_if_not(row, is_empty_field) - row.begin());
  }

  void note_blank_row(std::string_view line) {
    const bool has_fields = line.find_first_of(",;") != std::string_view::npos ||
                            lines_.raw().find('\t') != std::string_view::npos;
    if (has_fields && line.find_first_of("[]") == std::string_view::npos) ++empty_rows_;
    if (line.empty()) ++empty_lines_;
  }

  void pass_gap() {
    // Some files have an empty line after every row.
    if (height_ == 1) usual_gap_ = empty_lines_;
    if (blanks_are_dead_ && empty_rows_ > 0) {
      pen_.end_rows(empty_rows_);
      height_ += empty_rows_;
    } else if (height_ > 0 && (empty_rows_ > 0 || empty_lines_ > usual_gap_)) {
      reading_.fail(
          "the empty row above this one may be dead cells, or part two patterns; fill it with 0s "
          "or remove it");
    }
    empty_rows_ = empty_lines_ = 0;
  }

  void read_row() {
    split_fields(lines_.raw(), separator_, fields_);
    const std::size_t padded_width = fields_.size();
    drop_padding(fields_);
    pass_gap();

    const std::size_t skipped = has_row_names_ ? 1 : std::min(margin_, leading_blanks(fields_));
    const auto cells = std::span{fields_}.subspan(std::min(skipped, fields_.size()));
    BudgetTicker ticker{reading_.budget()};
    for (const std::string_view field : cells) {
      ticker.tick();
      const std::optional<bool> alive = cell_value(field);
      if (!alive && !(blanks_are_dead_ && is_empty_field(field))) fail_on_field(field);
      pen_.add_cell(alive.value_or(false));
    }
    if (!blanks_are_dead_ && height_ > 0 && cells.size() != width_) {
      reading_.fail(
          fmt::format("this row has {} cells, but the rows above have {}", cells.size(), width_));
    }
    width_ = std::max(width_, blanks_are_dead_ ? padded_width - skipped : cells.size());
    ++height_;
    pen_.end_rows();
  }

  [[noreturn]] void fail_on_field(std::string_view field) const {
    if (is_empty_field(field)) reading_.fail("a cell of the matrix is empty; write 0 or 1");
    std::string hint;
    if (field == "..." || field.starts_with("[,")) {
      hint = "; the matrix was shortened or folded for the screen, so save it to a file instead";
    } else if (fields_.size() == 2 && is_number(field)) {
      hint = "; a list of coordinates needs '#Life 1.06' as its first line";
    }
    reading_.fail("a cell of the matrix is " + excerpt(field) + ", not 0 or 1" + hint);
  }

  Reading& reading_;
  Lines& lines_;
  CellsBuilder builder_;
  RowPen pen_;
  Fields fields_;
  bool has_layout_ = false;
  char separator_ = ',';
  bool has_row_names_ = false;
  bool blanks_are_dead_ = false;
  std::size_t margin_ = 0;      // Empty columns on the left.
  std::size_t empty_rows_ = 0;  // Since the last row, with only separators.
  std::size_t empty_lines_ = 0;
  std::size_t usual_gap_ = 0;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
};

}  // namespace

bool starts_matrix(Lines lines) {
  const bool has_hint = is_sheet_hint(lines.text());
  if (has_hint) lines.next();
  if (is_blank_row(lines.text())) {
    if (!has_hint && lines.text().empty()) return false;
    skip_to_row(lines);
  }
  const auto sample = [&] { return lines.raw().substr(0, 1U << 20U); };
  const char separator = separator_of(sample());
  const Fields first = fields_of(sample(), separator);
  if (is_data_row(first, separator)) return true;
  lines.next();
  skip_to_row(lines);
  const Fields second = fields_of(sample(), separator);
  return is_data_row(second, separator) && names_columns(first, second, separator);
}

void read_matrix(Reading& reading) { MatrixReader{reading}.read(); }

}  // namespace lifefate

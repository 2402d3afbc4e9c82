#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "formats/read/matrix_fields.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

bool is_empty_field(std::string_view field) { return unquoted(field).empty(); }
bool is_cell_field(std::string_view field) { return cell_value(field).has_value(); }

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

bool is_data_row(const Fields& fields) {
  const auto numbers = std::ranges::count_if(
      fields, [](std::string_view field) { return is_cell_field(field) || is_number(field); });
  const auto filled = std::ranges::count_if(fields, std::not_fn(is_empty_field));
  return std::ranges::any_of(fields, is_cell_field) && 2 * numbers >= filled &&
         (2 * numbers > filled || is_cell_field(fields.back()) == !is_empty_field(fields.back()));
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
bool names_columns(const Fields& first, const Fields& second) {
  if (first.empty() || (first.size() != second.size() && first.size() + 1 != second.size())) {
    return false;
  }
  const bool has_corner = is_empty_field(first.front()) || !is_number(first.front());
  const auto names = std::span{first}.subspan(has_corner ? 1 : 0);
  if (is_sequence(names)) {
    // "0,1" alone could as well be cells.
    return !std::ranges::all_of(names, is_cell_field) ||
           (has_corner && !is_cell_field(first.front()) && unquoted(second.front()) == "0");
  }
  return std::ranges::none_of(first,
                              [](auto name) { return is_number(name) || is_cell_field(name); });
}

class MatrixReader {
 public:
  explicit MatrixReader(Reading& reading)
      : reading_{reading}, lines_{reading.lines}, builder_{reading.budget()}, pen_{builder_} {}

  void read() {
    for (; !lines_.done(); lines_.next()) {
      const std::string_view line = lines_.text();
      if (line.starts_with('#')) {
        reading_.add_hash_note(line);
      } else if (is_sheet_hint(line)) {
        continue;
      } else if (is_blank_row(line)) {
        note_blank_row(line);
      } else if (has_layout_ || !read_layout()) {
        read_row();
      }
    }
    reading_.draft.cells = builder_.finish();
    reading_.draft.frame = Box{0, 0, width_, height_};
  }

 private:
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
    const bool has_header = rows.size() > 1 && names_columns(rows[0], rows[1]);
    if (has_header && rows[0].size() == 2 && lower_case(unquoted(rows[0][0])) == "x") {
      reading_.fail("this is a list of coordinates; replace this line with '#Life 1.06'");
    }
    const auto data = std::span{rows}.subspan(has_header ? 1 : 0);
    Fields first_column;
    for (const Fields& row : data) first_column.push_back(row.front());
    const auto is_name = [](auto field) {
      return !is_number(field) && !is_cell_field(field) && !is_empty_field(field);
    };
    has_row_names_ =
        std::ranges::all_of(first_column, is_name) ||
        (is_sequence(first_column) && !std::ranges::all_of(first_column, is_cell_field)) ||
        (has_header && (rows[0].size() < rows[1].size() || is_empty_field(rows[0].front())));

    // A sheet of ones and blanks has no zeros. In one with zeros, a blank is a missing value.
    blanks_are_dead_ = !has_header && std::ranges::none_of(data, [](const Fields& row) {
      return std::ranges::any_of(row, [](auto field) { return cell_value(field) == false; });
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
  }

  void read_row() {
    split_fields(lines_.raw(), separator_, fields_);
    const std::size_t padded_width = fields_.size();
    drop_padding(fields_);
    if (blanks_are_dead_) {
      pen_.end_rows(empty_rows_);
      height_ += empty_rows_;
    } else if (empty_rows_ > 0 && height_ > 0) {
      reading_.warn(
          "the empty row above this one is skipped; a row of dead cells is written 0,0,...");
    }
    empty_rows_ = 0;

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
  std::size_t margin_ = 0;  // Empty columns on the left.
  std::size_t empty_rows_ = 0;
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
  if (is_data_row(first)) return true;
  lines.next();
  skip_to_row(lines);
  const Fields second = fields_of(sample(), separator);
  return is_data_row(second) && first.size() + second.size() > 2 && names_columns(first, second);
}

void read_matrix(Reading& reading) { MatrixReader{reading}.read(); }

}  // namespace lifefate

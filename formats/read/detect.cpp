#include "formats/read/detect.hpp"

#include <algorithm>
#include <optional>

#include "engine/platform/limits.hpp"
#include "formats/read/code_block.hpp"
#include "formats/read/readers.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kLongestProseLine = 4096;

// The formats that name themselves on a line.
Reader declared_format(const Lines& lines) {
  const std::string_view line = lines.text();
  if (is_rle_header(line)) return read_rle;
  if (starts_like(line, "[m2]")) return read_macrocell;
  if (starts_like(line, "#mcell")) return read_mcell;
  if (starts_xlife(lines)) return read_xlife;
  if (life_version(line) == "1.06") return read_life106;
  if (life_version(line) != "1.05") return nullptr;
  // Some programs put this line above an RLE.
  Lines ahead = lines;
  while (!ahead.done() && (ahead.text().empty() || ahead.text().starts_with('#'))) ahead.next();
  return is_rle_header(ahead.text()) ? read_rle : read_life105;
}

// The formats that only their cells give away.
Reader guessed_format(const Lines& lines) {
  if (looks_like_apgcode(lines.text())) return read_apgcode;
  if (starts_dblife(lines)) return read_dblife;
  if (starts_bare_rle(lines)) return read_rle;
  if (starts_matrix(lines)) return read_matrix;
  if (looks_like_plaintext_row(lines.text())) return read_plaintext;
  return nullptr;
}

// Whether a line that `reader` would take is plainly cells, even alone.
bool is_no_title(std::string_view line, Reader reader) {
  if (reader == read_rle) return line.find('$') != std::string_view::npos || is_line_of_runs(line);
  if (reader == read_matrix) return line.find(',') != std::string_view::npos && is_digit(line[0]);
  return is_bare_apgcode(line) || (line.size() > 1 && line.find('O') != std::string_view::npos &&
                                   line.find_first_not_of(".O") == std::string_view::npos);
}

// A title can look like cells ("1", "o", a rule of asterisks), so a header or a code block that
// follows has the last word, unless a whole pattern comes first.
std::optional<Lines> find_declaration(Lines lines, bool is_in_block) {
  std::size_t cell_like = 0;
  for (std::size_t seen = 0; !lines.done() && seen <= limits::kTitleLines; lines.next()) {
    const std::string_view line = lines.text();
    if (declared_format(lines) != nullptr || (!is_in_block && block_content(line) != nullptr)) {
      return lines;
    }
    if (line.empty() || is_comment(line)) continue;
    ++seen;
    const Reader reader = guessed_format(lines);
    const bool is_ruled =
        line.size() > 3 && line.find_first_not_of(line.front()) == std::string_view::npos;
    if (is_no_title(line, reader) || header_after_words(line) != nullptr) break;
    if (reader != nullptr && !is_ruled && ++cell_like > 1) break;
  }
  return std::nullopt;
}

// Skipping a line above rows of cells is safe only if it can't be a row in some other notation.
bool is_prose(std::string_view line) {
  std::string letters;
  for (const char c : line) {
    const bool is_wordy = is_letter(c) || static_cast<unsigned char>(c) >= 0xC0;
    if (is_wordy && letters.find(to_lower(c)) == std::string::npos) letters += to_lower(c);
  }
  const bool is_underline =
      line.size() > 2 && line.find_first_not_of("=-") == std::string_view::npos;
  const bool is_padding = line.find_first_not_of(",;") == std::string_view::npos;
  const bool is_script =
      line.find("()") != std::string_view::npos || line.find("(\"") != std::string_view::npos;
  return !is_script && (letters.size() >= 3 || is_underline || is_padding) &&
         line.size() <= kLongestProseLine && line.find('$') == std::string_view::npos;
}

void skip_preamble(Reading& reading, const Lines& end) {
  for (Lines& lines = reading.lines; lines.number() < end.number(); lines.next()) {
    if (!lines.text().empty()) reading.preamble.push_back(lines);
  }
}

[[noreturn]] void refuse_line(Reading& reading, const Lines& culprit,
                              const std::string& advice = {}) {
  reading.lines = culprit;
  const std::string_view line = culprit.text();
  if (starts_like(line, "<!doctype") || starts_like(line, "<html")) {
    reading.fail_as_no_pattern("not a pattern, but a web page; download the raw file");
  }
  reading.fail_as_no_pattern(
      "not a pattern in any known format (RLE, plaintext, Life 1.05 or 1.06, Macrocell, MCell, "
      "dblife, Xlife, rows of 0 and 1, apgcode): " +
      excerpt(line) + advice);
}

// Finds the cells of a text that doesn't declare its format.
class CellSearch {
 public:
  explicit CellSearch(Reading& reading) : reading_{reading}, ahead_{reading.lines} {}

  Reader run() {
    for (std::size_t titles = 0; !ahead_.done(); ahead_.next()) {
      const std::string_view line = ahead_.text();
      if (starts_hash_rows()) return start_at_hash_rows();
      if (!first_hashes_ && line.starts_with('#') && is_hash_row(line)) first_hashes_ = ahead_;
      has_hash_comment_ = has_hash_comment_ || line.starts_with('#');
      if (const char* const header = joined_header()) return start_at_header(header);
      if (line.empty() || is_comment(line)) {
        has_plaintext_comment_ = has_plaintext_comment_ || line.starts_with('!');
        has_blocks_ = has_blocks_ || starts_life105_block(line);
      } else if (const Reader reader = format_of_cells()) {
        return start_at_cells(reader);
      } else {
        note_title();
        if (++titles > limits::kTitleLines) refuse_long_title();
      }
    }
    if (first_title_) refuse_line(reading_, *first_title_);
    return without_cells();
  }

 private:
  // Whether the rest has only `#` and `.`, with one of the first. No line is looked at twice.
  bool starts_hash_rows() {
    if (ahead_.text().empty() || ahead_.number() < mixed_until_ || has_blocks_) return false;
    bool has_cell = false;
    Lines rest = ahead_;
    for (; !rest.done() && is_hash_row(rest.text()); rest.next())
      has_cell = has_cell || rest.text().find('#') != std::string_view::npos;
    mixed_until_ = rest.number();
    return rest.done() && has_cell;
  }

  // A comment may quote a header, so runs must follow it.
  [[nodiscard]] const char* joined_header() const {
    const std::string_view line = ahead_.text();
    const char* const header = line.starts_with('!') ? nullptr : header_after_words(line);
    if (header == nullptr || !line.starts_with('#') || is_joined_rle(line)) return header;
    Lines next = ahead_;
    next.next();
    return !is_comment(next.text()) && guessed_format(next) == read_rle ? header : nullptr;
  }

  [[nodiscard]] Reader format_of_cells() const {
    const Reader reader = guessed_format(ahead_);
    if (reader == read_plaintext && has_blocks_) return read_life105;
    // Its reader can say what is wrong with the row.
    if (reader == nullptr && has_plaintext_comment_ && !is_prose(ahead_.text())) {
      return read_plaintext;
    }
    return reader;
  }

  // The empty lines under a title are no rows.
  void note_title() {
    if (!first_title_) first_title_ = ahead_;
    if (!first_unknown_ && !is_prose(ahead_.text())) first_unknown_ = ahead_;
    Lines end = ahead_;
    do {
      end.next();
    } while (!end.done() && end.text().empty());
    skip_preamble(reading_, end);
  }

  [[noreturn]] void refuse_long_title() const {
    refuse_line(reading_, *first_title_,
                "; the limit is " + std::to_string(limits::kTitleLines) +
                    " lines of text above a pattern, so cut it out or start them with #C");
  }

  Reader start_at_header(const char* header) {
    skip_preamble(reading_, ahead_);
    // Each tag, such as "#C", once began a line.
    const std::string_view words{ahead_.text().data(), header};
    for (std::size_t start = 0, end = 0; start < words.size(); start = end) {
      end = start;
      do {
        end = std::min(words.find(" #", end + 1), words.size());
      } while (end + 2 < words.size() && !is_one_of(words[end + 2], "NOCcDrRP"));
      Lines& note = reading_.preamble.emplace_back(ahead_);
      note.skip_to(words.data() + start);
      note.end_at(words.data() + end);
    }
    reading_.lines.skip_to(header);
    return read_rle;
  }

  Reader start_at_hash_rows() {
    // Below a comment, "####" may be a ruled line, unless the next row is just as wide.
    Lines next = ahead_;
    next.next();
    const bool may_be_ruled = has_hash_comment_ && next.text().size() != ahead_.text().size() &&
                              ahead_.text().find('.') == std::string_view::npos;
    if (first_hashes_ || may_be_ruled) {
      reading_.lines = first_hashes_.value_or(ahead_);
      reading_.fail(
          "this line could be a comment or a row of cells; remove it, or draw live cells with O");
    }
    return start_at_cells(read_hash_rows);
  }

  Reader start_at_cells(Reader reader) {
    if (first_unknown_) refuse_line(reading_, *first_unknown_);
    if (first_title_) reading_.warn_at(*first_title_, "this line is read as a title, not as cells");
    // In plaintext the empty lines among the comments are rows.
    if (reader != read_plaintext && reader != read_dblife && reader != read_hash_rows)
      skip_preamble(reading_, ahead_);
    return reader;
  }

  [[nodiscard]] Reader without_cells() const {
    const auto has_only = [&](std::string_view allowed) {
      return reading_.lines.rest().find_first_not_of(allowed) == std::string_view::npos;
    };
    if (reading_.lines.text() == "!" && has_only("! \t\n")) return read_rle;
    refuse_xlife_include(reading_);
    reading_.fail_as_no_pattern(has_only(" \t\n") ? "no pattern: the input is empty"
                                                  : "no pattern, only comments");
  }

  Reading& reading_;
  Lines ahead_;
  std::optional<Lines> first_title_;
  std::optional<Lines> first_unknown_;  // A line of the title that isn't plainly words.
  std::optional<Lines> first_hashes_;   // A comment of nothing but `#` and `.`.
  bool has_hash_comment_ = false;
  bool has_plaintext_comment_ = false;
  bool has_blocks_ = false;
  std::size_t mixed_until_ = 0;
};

}  // namespace

bool starts_pattern(std::string_view line) {
  return is_rle_header(line) || starts_like(line, "[m2]") || starts_like(line, "#mcell") ||
         !life_version(line).empty();
}

bool declares_rle(const Lines& lines) {
  const std::optional<Lines> declaration = find_declaration(lines, false);
  return declaration && declared_format(*declaration) == read_rle;
}

Reader find_reader(Reading& reading, bool is_in_block) {
  const std::optional<Lines> declaration = find_declaration(reading.lines, is_in_block);
  if (!declaration) return CellSearch{reading}.run();
  skip_preamble(reading, *declaration);
  return declared_format(*declaration);
}

}  // namespace lifefate

#include "formats/read/detect.hpp"

#include <algorithm>
#include <optional>

#include "formats/read/readers.hpp"

namespace lifefate {
namespace {

using Reader = void (*)(Reading&);

constexpr std::size_t kMostTitleLines = 200;
constexpr std::size_t kLongestProseLine = 4096;

bool is_comment(std::string_view line) { return line.starts_with('#') || line.starts_with('!'); }
bool is_fence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

std::size_t find_tag(std::string_view line, std::string_view tag) {
  for (std::size_t at = line.find('['); at != std::string_view::npos; at = line.find('[', at + 1)) {
    if (starts_like(line.substr(at), tag)) return at;
  }
  return std::string_view::npos;
}

// Where the content of a code block starts, if one opens on this line.
const char* block_content(std::string_view line) {
  if (is_fence(line)) {
    const bool is_inline = line.find_first_of("$!=") != std::string_view::npos;
    return line.data() + (is_inline ? line.find_first_not_of("`~") : line.size());
  }
  if (is_comment(line)) return nullptr;
  for (const std::string_view tag : {"[code]", "[code="}) {
    const std::size_t end = line.find(']', find_tag(line, tag));
    if (end != std::string_view::npos) return line.data() + end + 1;
  }
  return nullptr;
}

// Narrows the reading to the code block that opens at `content`, on its current line.
void enter_block(Reading& reading, const char* content) {
  Lines& lines = reading.lines;
  const bool is_fenced = is_fence(lines.text());
  lines.skip_to(content);
  if (lines.text().empty()) lines.next();
  for (Lines ahead = lines; !ahead.done(); ahead.next()) {
    const std::string_view line = ahead.text();
    if (is_comment(line) && !starts_like(line, "![/code]")) continue;
    const std::size_t close =
        is_fenced ? std::min(line.find("```"), line.find("~~~")) : find_tag(line, "[/code]");
    if (close == std::string_view::npos) continue;
    Lines block = lines;
    block.end_at(line.data() + close);
    for (lines = ahead, lines.next(); !lines.done(); lines.next()) {
      if (!is_rle_header(lines.text()) && block_content(lines.text()) == nullptr) continue;
      reading.warn("another code block or pattern starts here; only the first is read");
      break;
    }
    lines = block;
    return;
  }
}

// The formats that name themselves on a line.
Reader declared_format(const Lines& lines) {
  const std::string_view line = lines.text();
  if (is_rle_header(line)) return read_rle;
  if (starts_like(line, "[m2]")) return read_macrocell;
  if (starts_like(line, "#life 1.06")) return read_life106;
  if (!starts_like(line, "#life 1.05")) return nullptr;
  // Some programs put this line above an RLE.
  Lines ahead = lines;
  while (!ahead.done() && (ahead.text().empty() || ahead.text().starts_with('#'))) ahead.next();
  return is_rle_header(ahead.text()) ? read_rle : read_life105;
}

// The formats that only their cells give away.
Reader guessed_format(const Lines& lines) {
  if (looks_like_apgcode(lines.text())) return read_apgcode;
  if (starts_bare_rle(lines)) return read_rle;
  if (starts_matrix(lines)) return read_matrix;
  if (looks_like_plaintext_row(lines.text())) return read_plaintext;
  return nullptr;
}

// A title can look like cells ("1", "o", a rule of asterisks), so a header or a code block that
// follows has the last word, unless a whole pattern comes first.
bool is_title_above_header(Lines lines) {
  std::size_t cell_like = 0;
  for (std::size_t seen = 0; !lines.done() && seen < kMostTitleLines; lines.next()) {
    const std::string_view line = lines.text();
    if (declared_format(lines) != nullptr || block_content(line) != nullptr) return true;
    if (line.empty() || is_comment(line)) continue;
    ++seen;
    const Reader reader = guessed_format(lines);
    const bool is_ruled =
        line.size() > 3 && line.find_first_not_of(line.front()) == std::string_view::npos;
    if (reader == read_rle && line.find('$') != std::string_view::npos) return false;
    if (reader != nullptr && !is_ruled && ++cell_like > 1) return false;
  }
  return false;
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
  return (letters.size() >= 3 || is_underline) && line.size() <= kLongestProseLine &&
         line.find('$') == std::string_view::npos;
}

class Detector {
 public:
  explicit Detector(Reading& reading)
      : reading_{reading}, lines_{reading.lines}, start_{reading.lines} {}

  void read() {
    while (!lines_.done()) {
      const std::string_view line = lines_.text();
      if (const char* const content = in_block_ ? nullptr : block_content(line)) {
        keep_as_title();
        enter_block(reading_, content);
        in_block_ = true;
        restart();
        continue;
      }
      if (const Reader reader = declared_format(lines_)) return read_with(reader, true);
      if (is_comment(line)) {
        has_plaintext_comment_ = has_plaintext_comment_ || line.front() == '!';
        has_blocks_ = has_blocks_ || line.starts_with("#P");
      } else if (!line.empty()) {
        if (const Reader reader = format_of_cells()) return read_with(reader, false);
        skip_title_line();
        continue;
      }
      lines_.next();
    }
    read_without_cells();
  }

 private:
  void restart() {
    start_ = lines_;
    first_title_.reset();
    first_unknown_.reset();
    has_plaintext_comment_ = has_blocks_ = false;
  }

  [[nodiscard]] Reader format_of_cells() const {
    if (is_title_above_header(lines_)) return nullptr;
    const Reader reader = guessed_format(lines_);
    if (reader == read_plaintext && has_blocks_) return read_life105;
    if (has_plaintext_comment_ && !first_title_ && reader != read_rle) return read_plaintext;
    return reader;
  }

  void skip_title_line() {
    if (!first_title_) first_title_ = lines_;
    if (!first_unknown_ && !is_prose(lines_.text())) first_unknown_ = lines_;
    if (++title_lines_ > kMostTitleLines) refuse(*first_title_);
    lines_.next();
    keep_as_title();
    while (!lines_.done() && lines_.text().empty()) lines_.next();
    start_ = lines_;
  }

  // Keeps the lines from the start up to the current one as comments, or for the reader.
  void keep_as_title() {
    for (; start_.number() < lines_.number(); start_.next()) {
      std::string_view line = start_.text();
      if (line.starts_with("#CXRLE") || line.starts_with("#r ")) {
        std::swap(lines_, start_);
        reading_.fail("text stands between this line and the pattern; make it a #C comment");
      }
      while (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
      if (line.starts_with('#')) {
        reading_.add_hash_note(line);
      } else if (!line.empty()) {
        reading_.add_labelled_note(line.substr(line.starts_with('!') ? 1 : 0));
      }
    }
  }

  void read_with(Reader reader, bool is_declared) {
    if (!is_declared && first_unknown_) refuse(*first_unknown_);
    if (reader != read_plaintext && has_plaintext_comment_) {
      const Lines first = lines_;
      for (lines_ = start_;
           lines_.number() < first.number() && !lines_.text().starts_with("#CXRLE");) {
        lines_.next();
      }
      keep_as_title();
    }
    if (first_title_ && !is_declared) {
      lines_ = *first_title_;
      reading_.warn("this line is read as a title, not as cells");
    }
    lines_ = start_;
    reader(reading_);
  }

  void read_without_cells() {
    if (first_title_) refuse(*first_title_);
    lines_ = start_;
    if (lines_.text() == "!" &&
        lines_.rest().find_first_not_of("! \t\n") == std::string_view::npos) {
      return read_rle(reading_);
    }
    const bool is_empty = lines_.rest().find_first_not_of(" \t\n") == std::string_view::npos;
    reading_.fail(is_empty ? "no pattern: the input is empty" : "no pattern, only comments");
  }

  [[noreturn]] void refuse(const Lines& culprit) {
    lines_ = culprit;
    const std::string_view line = lines_.text();
    if (starts_like(line, "<!doctype") || starts_like(line, "<html")) {
      reading_.fail("not a pattern, but a web page; download the raw file");
    }
    reading_.fail(
        "not a pattern in any known format (RLE, plaintext, Life 1.05 or 1.06, Macrocell, "
        "rows of 0 and 1, apgcode): " +
        excerpt(line));
  }

  Reading& reading_;
  Lines& lines_;
  Lines start_;  // Where the reader will begin: after the last line of the title.
  std::optional<Lines> first_title_;
  std::optional<Lines> first_unknown_;  // A line of the title that isn't plainly words.
  std::size_t title_lines_ = 0;
  bool in_block_ = false;
  bool has_plaintext_comment_ = false;
  bool has_blocks_ = false;
};

}  // namespace

void read_any_format(Reading& reading) { Detector{reading}.read(); }

}  // namespace lifefate

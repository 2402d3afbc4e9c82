#include "engine/platform/ascii.hpp"
#include "formats/printable.hpp"
#include "formats/write/writers.hpp"

namespace lifefate {
namespace {

// Golly reads the rest of a much longer line as a line of its own.
constexpr std::size_t kLongestNote = 8000;

void write_note(std::string_view prefix, std::string_view note, std::string_view comment_prefix,
                TextSink& out) {
  const std::string safe = without_controls(note);
  std::string_view rest = safe;
  do {
    std::size_t length = 0;
    while (length < rest.size()) {
      const std::size_t longer = length + first_character(rest.substr(length)).bytes.size();
      if (longer > kLongestNote) break;
      length = longer;
    }
    out << trim(std::string{prefix}.append(rest.substr(0, length))) << '\n';
    rest.remove_prefix(length);
    prefix = comment_prefix;
  } while (!rest.empty());
}

}  // namespace

void write_extension(char mark, bool with_position, bool with_generation, const Writing& writing) {
  if (!with_position && !with_generation) return;
  TextSink& out = writing.out << mark << "CXRLE";
  if (with_position)
    out << " Pos=" << writing.frame.x.to_string() << ',' << writing.frame.y.to_string();
  if (with_generation) out << " Gen=" << writing.pattern.generation.to_string();
  out << '\n';
}

void write_notes(const Notes& notes, const NotePrefixes& prefixes, TextSink& out) {
  if (!notes.name.empty()) write_note(prefixes.name, notes.name, prefixes.comment, out);
  if (!notes.author.empty()) write_note(prefixes.author, notes.author, prefixes.comment, out);
  for (const std::string& comment : notes.comments) {
    // In Life 1.05 these words would make a `#D` line the name or the author.
    const bool is_labelled = comment.starts_with("Name:") || comment.starts_with("Author:");
    const std::string_view prefix =
        prefixes.comment == "#D " && is_labelled ? "#C " : prefixes.comment;
    write_note(prefix, comment, prefixes.comment, out);
  }
}

}  // namespace lifefate

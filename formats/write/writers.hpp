#pragma once

#include <optional>
#include <string_view>

#include "engine/cells/pattern.hpp"
#include "formats/write/text_sink.hpp"

// One writer for each format. `save` has checked that the pattern is small enough for it.

namespace lifefate {

struct Writing {
  const Pattern& pattern;
  /// The rectangle to write, which holds the cells.
  Box frame;
  TextSink& out;
  const Budget& budget;
  /// What a format with no place for it must give in a comment.
  struct Settings {
    bool rule = false;
    bool position = false;
    bool generation = false;
  } settings;
};

void write_rle(const Writing& writing);
void write_plaintext(const Writing& writing);
void write_csv(const Writing& writing);
void write_life105(const Writing& writing);
void write_life106(const Writing& writing);
void write_macrocell(const Writing& writing);

/// What a format puts before each kind of note.
struct NotePrefixes {
  std::string_view name;
  std::string_view author;
  std::string_view comment;
};
inline constexpr NotePrefixes kHashPrefixes{"#N ", "#O ", "#C "};

/// Writes the line `CXRLE Pos=x,y Gen=n` after `mark`, with the parts that are asked for, if any.
void write_extension(char mark, bool with_position, bool with_generation, const Writing& writing);

/// Writes each note so that no reader can take any of it for cells.
void write_notes(const Notes& notes, const NotePrefixes& prefixes, TextSink& out);

}  // namespace lifefate

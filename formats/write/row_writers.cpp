#include "formats/write/writers.hpp"

// The formats that spell out every cell of the frame.

namespace lifefate {
namespace {

struct RowStyle {
  char dead;
  char alive;
  std::string_view separator;
};

void write_settings(char mark, const Writing& writing) {
  if (writing.settings.rule)
    writing.out << mark << "Rule: " << writing.pattern.rule.to_string() << '\n';
  write_extension(mark, writing.settings.position, writing.settings.generation, writing);
}

void write_rows(const Writing& writing, const RowStyle& style) {
  // An empty pattern is one dead cell, since an empty file is no pattern.
  const std::int64_t width = std::max<std::int64_t>(writing.frame.width.to_int64(), 1);
  const std::int64_t height = std::max<std::int64_t>(writing.frame.height.to_int64(), 1);
  std::int64_t written = 0;
  const auto fill_until = [&](std::int64_t end, char mark) {
    for (std::int64_t x = written % width; written < end; ++written) {
      writing.out << mark << (++x == width ? "\n" : style.separator);
      if (x == width) x = 0;
    }
  };
  for_each_run(writing.pattern.cells.shifted(-writing.frame.corner()), writing.budget,
               [&](const Point& start, std::int64_t length) {
                 fill_until((start.y * width + start.x).to_int64(), style.dead);
                 fill_until(written + length, style.alive);
               });
  fill_until(width * height, style.dead);
}

}  // namespace

void write_plaintext(const Writing& writing) {
  write_notes(writing.pattern.notes, {"!Name: ", "!Author: ", "! "}, writing.out);
  write_settings('!', writing);
  write_rows(writing, {'.', 'O', ""});
}

void write_csv(const Writing& writing) {
  write_settings('#', writing);
  write_rows(writing, {'0', '1', ","});
}

}  // namespace lifefate

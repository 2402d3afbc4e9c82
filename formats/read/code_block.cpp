#include "formats/read/code_block.hpp"

#include <algorithm>

#include "formats/read/readers.hpp"

namespace lifefate {
namespace {

bool is_fence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

std::size_t find_tag(std::string_view line, std::string_view tag) {
  for (std::size_t at = line.find('['); at != std::string_view::npos; at = line.find('[', at + 1)) {
    if (starts_like(line.substr(at), tag)) return at;
  }
  return std::string_view::npos;
}

}  // namespace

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

void enter_block(Reading& reading) {
  Lines& lines = reading.lines;
  const bool is_fenced = is_fence(lines.text());
  lines.skip_to(block_content(lines.text()));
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
      if (!starts_pattern(lines.text()) && block_content(lines.text()) == nullptr) continue;
      reading.warn("another code block or pattern starts here; only the first is read");
      break;
    }
    lines = block;
    return;
  }
}

}  // namespace lifefate

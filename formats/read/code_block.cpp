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

CodeBlock code_block_at(Lines lines) {
  const bool is_fenced = is_fence(lines.text());
  lines.skip_to(block_content(lines.text()));
  if (lines.text().empty()) lines.next();
  Lines after = lines;
  for (; !after.done(); after.next()) {
    const std::string_view line = after.text();
    const std::size_t close =
        is_fenced ? std::min(line.find("```"), line.find("~~~")) : find_tag(line, "[/code]");
    if (close == std::string_view::npos) continue;
    // A comment may speak of tags, but a script or the runs may be the last of a block.
    const std::string_view before = trim(line.substr(0, close));
    if (is_comment(line) && !before.ends_with("]]") && before != "!" && !is_joined_rle(line))
      continue;
    lines.end_at(line.data() + close);
    const std::size_t end = is_fenced ? line.find_first_not_of("`~", close) : close + 7;
    after.skip_to(line.data() + std::min(end, line.size()));
    break;
  }
  return {lines, after};
}

}  // namespace lifefate

#include "tools/viewer/marks.hpp"

#include "engine/core/ascii.hpp"
#include "engine/core/count.hpp"

namespace lifefate {

std::vector<Mark> marks_of(const Pattern& pattern) {
  constexpr std::string_view kJoint = " at (";
  constexpr std::size_t kLongestComment = 80;
  constexpr std::size_t kMostMarks = 32;
  std::vector<Mark> marks;
  if (!pattern.rule.grid().is_plane()) return marks;
  for (const std::string_view comment : pattern.notes.comments) {
    const bool is_switch = comment.starts_with("Input");
    const std::size_t joint = comment.find(kJoint);
    const std::size_t comma = comment.find(',', joint);
    if (!(is_switch || comment.starts_with("Output")) || comma == std::string_view::npos ||
        !comment.ends_with(')') || comment.size() > kLongestComment || marks.size() == kMostMarks) {
      continue;
    }
    const auto number = [&](std::size_t begin, std::size_t end) {
      return parse_integer(trim(comment.substr(begin, end - begin)));
    };
    const std::optional<BigInt> x = number(joint + kJoint.size(), comma);
    const std::optional<BigInt> y = number(comma + 1, comment.size() - 1);
    if (x && y) marks.push_back({std::string{comment.substr(0, joint)}, {*x, *y}, is_switch});
  }
  return marks;
}

}  // namespace lifefate

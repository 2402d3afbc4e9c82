#include "tools/viewer/signposts.hpp"

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"

namespace lifefate {
namespace {

constexpr std::string_view kJoint = " at (";

std::optional<Signpost> signpost_in(std::string_view comment) {
  constexpr std::size_t kLongestComment = 80;
  const bool is_switch = comment.starts_with("Input");
  const std::size_t joint = comment.find(kJoint);
  const std::size_t comma = comment.find(',', joint);
  if (!(is_switch || comment.starts_with("Output")) || comma == std::string_view::npos ||
      !comment.ends_with(')') || comment.size() > kLongestComment) {
    return std::nullopt;
  }
  const auto number = [&](std::size_t begin, std::size_t end) {
    return parse_integer(trim(comment.substr(begin, end - begin)));
  };
  const std::optional<BigInt> x = number(joint + kJoint.size(), comma);
  const std::optional<BigInt> y = number(comma + 1, comment.size() - 1);
  if (!x || !y) return std::nullopt;
  return Signpost{std::string{comment.substr(0, joint)}, {*x, *y}, is_switch};
}

}  // namespace

std::vector<Signpost> signposts_of(const Pattern& pattern) {
  constexpr std::size_t kMostSignposts = 32;
  std::vector<Signpost> signposts;
  if (!pattern.rule.grid().is_plane()) return signposts;
  for (const std::string& comment : pattern.notes.comments) {
    std::optional<Signpost> signpost = signpost_in(comment);
    if (!signpost || signposts.size() == kMostSignposts) continue;
    signpost->is_switch = signpost->is_switch && pattern.generation == 0;
    signposts.push_back(std::move(*signpost));
  }
  return signposts;
}

void shift_signposts(Notes& notes, const Point& by) {
  for (std::string& comment : notes.comments) {
    const std::optional<Signpost> signpost = signpost_in(comment);
    if (!signpost) continue;
    const auto [x, y] = signpost->cell + by;
    comment = signpost->label + std::string{kJoint} + x.to_string() + ", " + y.to_string() + ")";
  }
}

void drop_signposts(Notes& notes) {
  std::erase_if(notes.comments,
                [](const std::string& line) { return signpost_in(line).has_value(); });
}

}  // namespace lifefate

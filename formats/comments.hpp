#pragma once

#include <optional>
#include <string_view>

// What the comments of a file can say about its future.

namespace lifefate {

[[nodiscard]] bool is_rule(std::string_view text);

/// Whether `text`, which follows a tag such as `#R`, is meant as a rule. Without a space before it,
/// it may also be the rest of a word in a comment.
[[nodiscard]] bool is_rule_after_tag(std::string_view text);

/// The rule that a comment such as "Rule: B36/S23" gives, which may be one that isn't supported.
[[nodiscard]] std::optional<std::string_view> rule_in_comment(std::string_view comment);

/// Follows LifeViewer's scripts, which stand between `[[` and `]]` and may span comments.
class ScriptWatch {
 public:
  /// The first command of this comment that changes cells. Empty if there is none.
  std::string_view read(std::string_view comment);
  [[nodiscard]] bool is_in_script() const { return is_in_script_; }

 private:
  bool is_in_script_ = false;
  bool names_colour_ = false;
};

}  // namespace lifefate

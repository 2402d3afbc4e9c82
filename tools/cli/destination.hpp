#pragma once

#include <optional>
#include <string>

#include "formats/save.hpp"
#include "tools/cli/invocation.hpp"

namespace lifefate {

/// Where `-o` and `--to` send a pattern.
class Destination {
 public:
  Destination(Invocation& invocation, std::string path);

  /// Throws at once if the file can't be written, or is the input and would lose by it, so that no
  /// long run ends in vain.
  void check(const Pattern& input) const;
  void save(const Pattern& pattern, const Budget& budget,
            const std::optional<Box>& frame = std::nullopt) const;
  /// Whether a run can go on from what is saved here.
  [[nodiscard]] bool is_resumable() const;

 private:
  Invocation& invocation_;
  std::string path_;
  Format format_;
};

/// Nothing without `-o`. Throws UsageError if the other options don't suit it.
[[nodiscard]] std::optional<Destination> destination_of(Invocation& invocation);

}  // namespace lifefate

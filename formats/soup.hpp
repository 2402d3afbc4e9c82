#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/cells/bitmap.hpp"

namespace lifefate {

/// One of Catagolue's ways to make a soup of the 256 bits of a text's SHA-256.
class SoupSymmetry {
 public:
  /// C1: 16 rows of 16 cells from (0,0), high bit first.
  SoupSymmetry() = default;
  /// Throws UsageError, which lists the names.
  [[nodiscard]] static SoupSymmetry named(std::string_view name);

  [[nodiscard]] std::string name() const;
  [[nodiscard]] Bitmaps soup(std::string_view text) const;
  /// Holds every soup.
  [[nodiscard]] Box frame() const;
  /// The INPUT that loads the soup of `text`.
  [[nodiscard]] std::string input(std::string_view text) const;

  friend bool operator==(const SoupSymmetry&, const SoupSymmetry&) = default;

 private:
  std::size_t index_ = 0;
};

/// The rule of the name of a census, such as `b3s23/C1`. All of any other text.
[[nodiscard]] std::string_view without_symmetry(std::string_view census);

struct SoupName {
  SoupSymmetry symmetry;
  std::string_view text;
};

/// Nothing unless `input` starts as `soup:TEXT` or `soup@SYMMETRY:TEXT` do. Throws InputError for
/// the rest of one that is wrong.
[[nodiscard]] std::optional<SoupName> soup_named(std::string_view input);

}  // namespace lifefate

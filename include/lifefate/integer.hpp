#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)
namespace lifefate::v1 {

/// A whole number of any size. For arithmetic, give `str()` to a library of big numbers.
class Integer {
 public:
  Integer() = default;
  template <std::integral Builtin>
    requires(!std::same_as<Builtin, bool> && !std::same_as<Builtin, char>)
  Integer(Builtin value) : digits_{std::to_string(value)} {}
  /// Reads `-12`, `1,000`, `2.5e9`, `10^30` or `2^64`. Throws InputError.
  explicit Integer(std::string_view text);

  /// In decimal.
  [[nodiscard]] const std::string& str() const { return digits_; }
  /// Throws std::overflow_error if it doesn't fit.
  [[nodiscard]] std::int64_t to_int64() const;

  bool operator==(const Integer&) const = default;
  std::strong_ordering operator<=>(const Integer& other) const;
  friend std::ostream& operator<<(std::ostream& out, const Integer& value) {
    return out << value.digits_;
  }

 private:
  friend struct Access;

  std::string digits_ = "0";
};

}  // namespace lifefate::v1
#pragma GCC visibility pop

#pragma once

#include <optional>
#include <string_view>

#include "engine/numbers/big_int.hpp"

namespace lifefate {

/// Reads signed decimal digits. Nothing if `text` is anything else; InputError past the digit
/// limit.
[[nodiscard]] std::optional<BigInt> parse_integer(std::string_view text);

/// Reads a whole number that is not negative, written as `1000`, `1,000`, `1_000`, `1e9`, `2.5e9`,
/// `10^30` or `2^64`. Throws UsageError for anything else, and past the digit limit.
[[nodiscard]] BigInt parse_count(std::string_view text);

/// A count, or a minus sign and a count.
[[nodiscard]] inline BigInt parse_signed_count(std::string_view text) {
  return text.starts_with('-') ? -parse_count(text.substr(1)) : parse_count(text);
}

}  // namespace lifefate

#pragma once

#include <cstdint>

namespace lifefate {

/// Mixes two words into one by folding their 128-bit product.
[[nodiscard]] inline std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  // The fractional digits of the golden ratio and of the square root of 2.
  const auto product =
      static_cast<__uint128_t>(a ^ 0x9e3779b97f4a7c15U) * (b ^ 0x6a09e667f3bcc909U);
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
}

}  // namespace lifefate

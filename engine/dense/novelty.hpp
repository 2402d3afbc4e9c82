#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/platform/hashing.hpp"

namespace lifefate {

/// Estimates what share of the squares in a stream are new. Where few are, HashLife would mostly
/// look its answers up. It follows only the squares whose hashes fall in a fixed sample.
class NoveltyMeter {
 public:
  [[nodiscard]] static bool samples(std::span<const std::uint64_t> square) {
    // Much cheaper than a good hash, and good enough to choose the sample.
    std::uint64_t folded = 0;
    for (const std::uint64_t word : square) folded += word;
    return mix(folded, 0) % kSampledOneIn == 0;
  }

  /// Takes a square that it `samples`.
  void add(std::span<const std::uint64_t> square) {
    if (seen_.empty()) seen_.resize(kRemembered);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : square) hash = mix(hash, word);
    std::uint32_t& known = seen_[hash % kRemembered];
    const auto tag = static_cast<std::uint32_t>(hash >> 32U);
    ++sampled_;
    novel_ += known == tag ? 0 : 1;
    known = tag;
  }

  /// The share of new squares since the last call, or 0 if none was sampled.
  [[nodiscard]] double take_share() {
    const double share =
        sampled_ == 0 ? 0 : static_cast<double>(novel_) / static_cast<double>(sampled_);
    novel_ = sampled_ = 0;
    return share;
  }

 private:
  static constexpr std::uint64_t kSampledOneIn = 16;
  static constexpr std::size_t kRemembered = 1U << 16U;

  std::vector<std::uint32_t> seen_;
  std::uint64_t sampled_ = 0;
  std::uint64_t novel_ = 0;
};

}  // namespace lifefate

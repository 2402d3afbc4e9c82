#include "engine/universe/stages.hpp"

#include <algorithm>

namespace lifefate {

void advance_in_stages(Universe& universe, Pattern& pattern, const BigInt& generations,
                       double seconds, const std::function<void(const Pattern&)>& checkpoint,
                       BigInt& reached, const Budget& budget) {
  // Shorter stages would spend their time entering and leaving the engines.
  constexpr double kShortestStageSeconds = 0.01;
  const double stage_seconds = std::max(seconds / 2, kShortestStageSeconds);
  int stride_bits = 0;
  double last_saved = budget.elapsed_seconds();
  for (reached = 0; reached < generations;) {
    // Stages start at multiples of their length, which lets HashLife reuse its results.
    const int aligned_bits = reached == 0 ? 0 : std::min(stride_bits, reached.lowest_bit());
    const BigInt stride = std::min(BigInt::power_of_two(aligned_bits), generations - reached);
    const double start = budget.elapsed_seconds();
    pattern = universe.advance(pattern, stride, budget);
    reached += stride;
    const double now = budget.elapsed_seconds();
    if (now - start > 2 * stage_seconds) {
      stride_bits = std::max(aligned_bits - 1, 0);
    } else if (now - start < stage_seconds) {
      stride_bits = std::max(stride_bits, aligned_bits + 1);
    }
    if (now - last_saved >= seconds && reached < generations) {
      checkpoint(pattern);
      last_saved = budget.elapsed_seconds();
    }
  }
}

}  // namespace lifefate

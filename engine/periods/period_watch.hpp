#pragma once

#include <optional>

#include "engine/certificate/mover.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Watches the frames of a run, at any steps, for the pattern to repeat. A fingerprint proposes a
/// period, and equal cells confirm it.
class PeriodWatch {
 public:
  /// Takes the next frame. Does nothing once the period is known.
  void see(const Timeline& timeline, const Moment& frame);

  /// The least period, with the displacement in it.
  [[nodiscard]] const std::optional<Mover>& repeat() const { return repeat_; }
  /// If the cells have died out or stopped changing: the first generation at which they had.
  [[nodiscard]] const std::optional<BigInt>& still_since() const { return still_since_; }

 private:
  HashMap<std::uint64_t, BigInt> seen_at_;
  std::optional<Moment> last_;
  std::optional<Moment> before_last_;
  std::optional<Mover> repeat_;
  std::optional<BigInt> still_since_;
};

}  // namespace lifefate

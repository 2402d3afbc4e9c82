#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/certificate/mover.hpp"
#include "engine/objects/catalogue.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Guesses a very long period from a few snapshots. Some while r after a period has ended, the
/// small ships in flight are those of the start, moved by the displacement and by r generations of
/// their own flight. The spacing of a stream tells which they are, and so gives r.
class StreamMatch {
 public:
  StreamMatch(const Timeline& timeline, Catalogue& catalogue, const Cells& start);

  [[nodiscard]] bool has_streams() const { return !pairs_.empty(); }
  /// Periods that `later`, at a multiple of 4 generations from the start, suggests.
  [[nodiscard]] std::vector<BigInt> periods_from(const Moment& later);

 private:
  // Two ships of one phase and velocity that follow each other in reading order.
  struct Pair {
    std::uint64_t key;  // Of the phase and the gap.
    Point place;
    Velocity velocity;
  };
  struct Seen {
    int generation;
    Point place;
  };

  [[nodiscard]] std::vector<Pair> pairs_in(const Cells& cells);

  const Timeline& timeline_;
  Catalogue& catalogue_;
  Box start_box_;
  HashMap<std::uint64_t, std::vector<Seen>> pairs_;
  HashMap<Shape, std::optional<Velocity>> velocities_;  // By the trace that a ship leaves.
};

}  // namespace lifefate

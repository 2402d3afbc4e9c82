#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// The generations of one pattern. Each is run from an earlier one, and none can be put in from
/// outside. So a search may look ahead through it, and a checker need not run the same way again.
class Trajectory {
 public:
  Trajectory(Timeline timeline, const Cells& start);

  /// `generation` is 0 or more.
  [[nodiscard]] Cells at(const BigInt& generation) { return at(generation, timeline_.budget()); }
  [[nodiscard]] Cells at(const BigInt& generation, const Budget& budget);

  /// The generations that `at` gives with no running, in order.
  [[nodiscard]] std::vector<BigInt> remembered() const;
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

 private:
  struct Kept {
    Cells cells;
    std::uint64_t last_use;
  };

  void remember(const BigInt& generation, const Cells& cells);

  Timeline timeline_;
  std::map<BigInt, Kept> kept_;
  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
};

}  // namespace lifefate

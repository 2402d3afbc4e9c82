#pragma once

#include <optional>
#include <vector>

#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Guesses the period of a large pattern from a few small windows, each run in its light cone. If
/// the whole returns after P, moved by d, then so does every window.
class WindowGuess {
 public:
  struct Return {
    BigInt period;
    Point shift;
  };

  WindowGuess(const Timeline& timeline, Cells cells);

  /// The soonest return that suits the windows, after that of the last call. Nothing once the
  /// windows would cost as much as the whole.
  [[nodiscard]] std::optional<Return> next();
  /// Adds windows where the last guess failed. Those in a ship's regular body return too early.
  void learn_from(const Cells& mismatch);

 private:
  [[nodiscard]] std::optional<Return> first_return(std::vector<Cells> cones, int horizon) const;

  const Timeline& timeline_;
  Cells cells_;
  std::vector<Point> places_;
  int horizon_;
  BigInt last_period_;
};

}  // namespace lifefate

#pragma once

#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// Copies of some cells at every multiple of a pitch, of which an odd number make a cell alive.
/// Places along it are told by the *main axis*, the one along which the pitch is longer.
class EndlessChain {
 public:
  EndlessChain(const Cells& cells, const Point& pitch, const Budget& budget);

  /// The cells whose place is from 0 to just under `length()`. Their copies don't overlap.
  [[nodiscard]] const Cells& link() const { return link_; }
  /// It points to higher places.
  [[nodiscard]] const Point& pitch() const { return pitch_; }
  [[nodiscard]] const BigInt& place_of(const Point& cell) const {
    return along_x_ ? cell.x : cell.y;
  }
  [[nodiscard]] const BigInt& length() const { return place_of(pitch_); }

  /// Whole links that cover the places from `first` to `last`.
  [[nodiscard]] Cells between(const BigInt& first, const BigInt& last) const;
  /// Whole links that cover the first one and `margin` places on either side.
  [[nodiscard]] Cells stretch(const BigInt& margin) const {
    return between(-margin, length() + margin);
  }
  /// Those of `cells` that are at the places of `link()`.
  [[nodiscard]] Cells first_slab_of(const Cells& cells) const;

  /// Whether it is itself again after `time`, shifted by `shift`.
  [[nodiscard]] bool returns(const Timeline& timeline, const BigInt& time,
                             const Point& shift) const;

 private:
  friend class ChainWalk;

  [[nodiscard]] Cells copies_between(const Cells& cells, const BigInt& first,
                                     const BigInt& last) const;

  const Budget* budget_;
  bool along_x_;
  Point pitch_;
  Cells link_;
};

/// Steps an endless chain, one generation at a time.
class ChainWalk {
 public:
  ChainWalk(const Timeline& timeline, EndlessChain chain)
      : timeline_{&timeline}, chain_{std::move(chain)} {}

  /// The link of the next generation.
  const Cells& step();

 private:
  const Timeline* timeline_;
  EndlessChain chain_;
  Cells stretch_;
  int generations_left_ = 0;  // Until light from the stretch's ends reaches the link.
};

}  // namespace lifefate

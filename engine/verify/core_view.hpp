#pragma once

#include <vector>

#include "engine/verify/chain_contents.hpp"

namespace lifefate {

/// One core of a proved skeleton with no faces, where S(0) has it, with its chains carried on
/// without end. By the theorem, that returns every period, moved by the core's step.
class CoreView {
 public:
  /// A chain, as it leaves the core.
  struct Arm {
    Cells first_link;
    Point pitch;
    const ChainContents* contents;
  };

  /// `contents` has an entry for each chain of the skeleton.
  CoreView(const Timeline& timeline, const Skeleton& skeleton,
           const std::vector<ChainContents>& contents, std::size_t core);

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const std::vector<Arm>& arms() const { return arms_; }
  [[nodiscard]] const Mover& core() const { return core_; }
  /// More than how far an influence spreads in a period, as seen from the core, and than a pitch.
  [[nodiscard]] BigInt margin() const {
    return timeline_.light(core_.period + 2) + chebyshev_length(core_.displacement);
  }

  [[nodiscard]] Cells within(const Box& box) const;
  /// The cells that its chains would not have, were they endless both ways.
  [[nodiscard]] Cells off_the_chains() const;
  /// The cells that have no copy one pitch further in, such as the first link of a stream.
  [[nodiscard]] Cells chain_starts() const;

  /// How many copies of `part` the core adds to the arm in a period: the share of a link by which
  /// it outruns the part. Below 0 if it takes them.
  [[nodiscard]] Fraction supply_of(const Arm& arm, const LinkPart& part) const;

  /// The least period of all that is here.
  [[nodiscard]] BigInt least_period_of_all() const;
  /// The least period of the arms alone, as seen from the core.
  [[nodiscard]] BigInt least_period_of_arms() const;

 private:
  [[nodiscard]] BigInt least_period_where(
      const std::function<bool(const BigInt& time, const Point& shift)>& returns) const;

  const Timeline& timeline_;
  Mover core_;
  std::vector<Arm> arms_;
  Box span_;  // Outside it there are only the arms, and they are regular.
};

}  // namespace lifefate

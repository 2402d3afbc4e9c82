#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/analysis/timeline.hpp"

// The checker for linear growth. docs/fates.md has the theorem that it applies.

namespace lifefate {

/// A family of patterns S(0), S(1), ..., drawn as a graph whose vertices move apart.
struct Skeleton {
  /// Stands at `cells` + n·`step` in S(n).
  struct Core {
    Cells cells;
    Point step;
  };
  /// Joins two cores. S(n) has a copy of `link` shifted by (n - k)·(the step of `from`) + k·(the
  /// step of `to`), for each k from 0 to n.
  struct Chain {
    Cells link;
    std::size_t from;
    std::size_t to;
  };

  BigInt period;
  std::vector<Core> cores;
  std::vector<Chain> chains;

  /// From one link of a chain to the next.
  [[nodiscard]] Point pitch(const Chain& chain) const {
    return cores[chain.to].step - cores[chain.from].step;
  }
  /// The box around all of S(0).
  [[nodiscard]] Box span() const;
  [[nodiscard]] Cells at_size(const BigInt& size, const Budget& budget) const;
  /// The least n from which S(n) shows no new neighbourhood of light-cone size. Nothing if the
  /// graph of steps touches itself anywhere but where a chain ends, or a step outruns light.
  [[nodiscard]] std::optional<BigInt> least_safe_size() const;
};

/// The claim that the pattern is S(`size`) at `moment`, and S(`size` + k) k periods later.
struct GrowthCertificate {
  Skeleton skeleton;
  BigInt size;
  Moment moment;
};

/// Whether the open segments `a`-`b` and `c`-`d` cross at a single point.
[[nodiscard]] bool segments_cross(const Point& a, const Point& b, const Point& c, const Point& d);

/// Whether the claim holds. It trusts only that `moment` is a true state of the pattern.
[[nodiscard]] bool check_growth(const Timeline& timeline, const GrowthCertificate& certificate);

}  // namespace lifefate

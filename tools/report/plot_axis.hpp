#pragma once

#include <string>
#include <vector>

#include "engine/numbers/big_int.hpp"

namespace lifefate {

/// An axis from 0 for whole numbers of any size.
class PlotAxis {
 public:
  struct Tick {
    double place;
    std::string label;  ///< As SVG text.
  };

  PlotAxis(const BigInt& end, bool is_logarithmic);
  /// An axis that ends on the first tick at or past `most`.
  [[nodiscard]] static PlotAxis holding(const BigInt& most, bool is_logarithmic);

  /// From 0 to 1 along the axis. A logarithmic one has 0 a little before 1.
  [[nodiscard]] double place_of(const BigInt& value) const;
  [[nodiscard]] std::vector<Tick> ticks() const;

 private:
  BigInt end_;
  bool is_logarithmic_;
  BigInt tick_step_;  // In powers of ten, if logarithmic.
};

}  // namespace lifefate

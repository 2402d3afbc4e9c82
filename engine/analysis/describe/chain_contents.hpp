#pragma once

#include <map>
#include <string>
#include <utility>

#include "engine/analysis/check/growth.hpp"
#include "engine/analysis/check/mover.hpp"
#include "engine/analysis/objects/catalogue.hpp"

namespace lifefate {

/// Objects of one apgcode and one velocity. A wick that stays in place has no apgcode.
using Freight = std::pair<std::string, Velocity>;

/// What one link of a chain holds.
struct ChainContents {
  std::map<Freight, BigInt> freight{};
  /// False if the link also holds something that is neither objects nor a wick that stays.
  bool is_understood = true;
  /// The link's population, averaged over all its phases.
  Fraction mean_population{};
};

[[nodiscard]] ChainContents contents_of(const Timeline& timeline, Catalogue& catalogue,
                                        const Skeleton& skeleton, const Skeleton::Chain& chain);

/// Whether the endless chain is itself again after `time`, shifted by `shift`.
[[nodiscard]] bool chain_returns(const Timeline& timeline, const Cells& link, const Point& pitch,
                                 const BigInt& time, const Point& shift);

}  // namespace lifefate

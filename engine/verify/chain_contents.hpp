#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/certificate/proof.hpp"
#include "engine/objects/catalogue.hpp"
#include "engine/objects/clusters.hpp"
#include "engine/verify/endless_chain.hpp"

namespace lifefate {

/// A part of a link that goes on alone, at one velocity.
struct LinkPart {
  Cluster cells;
  Velocity velocity{};
  std::int64_t period = 1;
  /// Its objects. A wick, which joins the next link's and stays in place, has none.
  std::vector<std::string> apgcodes{};
};

struct ChainContents {
  EndlessChain chain;
  /// Nothing if the link holds a wick that travels.
  std::optional<std::vector<LinkPart>> parts{};
  /// The link's population, averaged over all its phases.
  Fraction mean_population{};
};

/// What a chain of a proved skeleton with no faces holds. The parts are followed through a whole
/// period, to see that each does in the chain just what it does alone. Throws BudgetError
/// if they can't be told.
[[nodiscard]] ChainContents contents_of(const Timeline& timeline, Catalogue& catalogue,
                                        const Skeleton& skeleton, const Skeleton::Chain& chain);

}  // namespace lifefate

#pragma once

#include <optional>
#include <vector>

#include "engine/certificate/fate.hpp"
#include "engine/certificate/mover.hpp"
#include "engine/objects/catalogue.hpp"
#include "engine/timeline/timeline.hpp"

namespace lifefate {

/// The objects of the movers, in reading order of their boxes. Nothing if one has too many cells to
/// list or, unless `is_thorough`, if following one object's cells would take many seconds.
[[nodiscard]] std::optional<std::vector<PlacedObject>> objects_of(const Timeline& timeline,
                                                                  Catalogue& catalogue,
                                                                  const std::vector<Mover>& movers,
                                                                  bool is_thorough);

struct GridObjects {
  std::vector<PlacedObject> objects;
  /// The cells laid out on the plane, with no object cut by the grid's edge.
  Cells unwrapped;
};

/// The objects of cells on a bounded grid that are the same shape again after `period`. Nothing
/// unless each does there just what it does alone on the plane: one that leans on the border, or
/// reaches round the torus, has no apgcode.
[[nodiscard]] std::optional<GridObjects> objects_on_grid(const Timeline& timeline,
                                                         Catalogue& catalogue, const Cells& cells,
                                                         const BigInt& period);

[[nodiscard]] Census census_of(const std::vector<PlacedObject>& objects);

}  // namespace lifefate

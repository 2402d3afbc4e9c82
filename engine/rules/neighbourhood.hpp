#pragma once

#include <array>
#include <bitset>
#include <string>
#include <string_view>

namespace lifefate {

/// A cell's eight neighbours, clockwise from north. Neighbour i is bit i of a *ring*.
struct Offset {
  int dx;
  int dy;
};
inline constexpr std::array<Offset, 8> kNeighbours{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A set of rings: those in which a cell is born, or those in which it survives.
using RingSet = std::bitset<256>;

/// All rings with `count` live neighbours.
[[nodiscard]] RingSet rings_with(int count);

/// Reads a list in lower-case Hensel notation, such as `23` or `2-a34q`. Throws InputError.
[[nodiscard]] RingSet parse_rings(std::string_view list);

/// The shortest Hensel notation of an isotropic set, with its letters in order.
[[nodiscard]] std::string rings_to_string(const RingSet& rings);

}  // namespace lifefate

#pragma once

#include "engine/hashlife/decks.hpp"
#include "engine/hashlife/traffic.hpp"

// The results of squares that flow. At full pace a stream moves by a sixteenth of the square's side
// for each cell of its step, so from kStreamLevel up the result is whole nodes, regrouped.

namespace lifefate {

/// What `merged` and `sorted_result` need together, and more than `passing_result` does.
inline constexpr NodeStore::Room kRoomToFlow{1024, 512};

/// The result of decks that pass each other.
Decks passing_result(NodeMaker& maker, Decks decks, Passage passage);

/// The result of a plain square whose `traffic` flows, with each band in the deck for its way.
/// Nothing if that takes too many new nodes, which it never does at kStreamLevel.
std::optional<Decks> sorted_result(NodeMaker& maker, Square square, const Traffic& traffic);

}  // namespace lifefate

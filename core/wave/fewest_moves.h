#pragma once

#include "core/puzzles/puzzle.h"

namespace gridwave {

enum class Instructions : std::uint8_t { Portable, Fastest };

/// The length of the shortest route from a state, or nothing if there is none.
///
/// The same breadth-first search as in core/search, but on 64 cells at a time and without a
/// trace: many times quicker, and a twentieth of the memory. A puzzle that this room does not know
/// gets the ordinary search.
std::optional<int> fewestMoves(const Puzzle& puzzle, const Map& map, State from,
                               Instructions instructions = Instructions::Fastest);

} // namespace gridwave

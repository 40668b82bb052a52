#pragma once

#include "core/puzzles/puzzle.h"

#include <string>

namespace gridwave {

std::span<const Puzzle* const> allPuzzles();
std::vector<std::string> puzzleNames();

/// Null if no puzzle has this name.
const Puzzle* findPuzzle(std::string_view name);

} // namespace gridwave

#pragma once

#include "app/document/change.h"

namespace gridwave {

/// Our own maps, for every puzzle in the list's order. The first is what a new user sees.
Levels exampleLevels();

/// A map with little more than a start and a target.
Level freshLevel(const Puzzle& puzzle, int rows, int columns);

} // namespace gridwave

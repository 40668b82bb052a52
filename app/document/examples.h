#pragma once

#include "app/document/change.h"

namespace gridwave {

/// Our own maps, for every puzzle in the list's order. The first is what a new user sees.
Levels exampleLevels();

/// An open floor with a start and a target, so that there is an answer from the first stroke.
Level freshLevel(const Puzzle& puzzle, int rows, int columns);

} // namespace gridwave

#pragma once

#include "core/puzzles/level.h"

namespace gridwave::testing {

/// The least cost, or -1. It shares no code or tables with the core: it works on the map's text,
/// with the block as two cubes and the stairs really turning, one set of places a minute.
int naiveAnswer(const Level& level);

} // namespace gridwave::testing

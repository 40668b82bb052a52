#pragma once

#include "core/puzzles/level.h"

namespace gridwave {

/// What judge text has round its cases, beyond what the puzzle's own judge asks for.
struct Framing {
    bool hasCount = false;
    bool endsWithZeros = false;
};

std::string judgeTextOf(std::span<const Level> levels, Framing framing);

} // namespace gridwave

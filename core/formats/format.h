#pragma once

#include "core/puzzles/puzzle.h"

namespace gridwave {

enum class Format : std::uint8_t {
    Gridwave, ///< Our own, which holds everything.
    Judge,    ///< Cases of a size and its rows. The maze text is the same with other characters.
    MovingAi,
};

/// The version of our own format that we write, and the latest that we read.
constexpr int gridwaveFormatVersion = 1;

constexpr Alphabet movingAiAlphabet{"@OTW", ".GS"};

} // namespace gridwave

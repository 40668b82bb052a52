#pragma once

#include "core/puzzles/puzzle.h"

#include <string>

namespace gridwave {

/// A map together with the puzzle that it is for. Text is UTF-8.
struct Level {
    const Puzzle* puzzle = nullptr;
    Map map;
    std::string title{};
    std::string notes{};

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace gridwave

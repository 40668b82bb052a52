#pragma once

#include "core/formats/diagnostic.h"
#include "core/formats/grids/symbols.h"
#include "core/puzzles/puzzle.h"

namespace gridwave {

/// What a user might add to the options that they gave.
struct Remedy {
    const Puzzle* puzzle = nullptr;
    Legend legend{};

    /// Says that some symbols stand for a tile.
    static Remedy naming(Tile tile, std::string_view codes, const Symbols& symbols);
    /// Both together.
    Remedy operator+(const Remedy& other) const;
    /// Such as "--wall '#' --from 1,2", ready for a shell.
    std::string options() const;
};

/// A fault or a doubt, and what might settle it. Nobody has tried those yet.
struct Doubt {
    Diagnostic diagnostic;
    std::vector<Remedy> remedies{};
};

} // namespace gridwave

#pragma once

#include "core/formats/grids/grid.h"
#include "core/formats/legends/dialect.h"
#include "core/formats/legends/doubt.h"

#include <span>

namespace gridwave {

/// What the symbols of a map stand for, as far as that is named or can be inferred.
struct Meaning {
    /// It has a tile for every symbol but perhaps the blank; some may be guesses.
    Dialect dialect;
    /// The puzzle's alphabet that has all of the symbols, if one does.
    std::optional<Dialect> known{};
    /// Whether blanks are the map's only sign for their tile, or are named as one.
    bool needsBlanks = false;
    bool namesBlank = false;

    std::string guessed{};
    std::optional<Doubt> doubt{};
};

/// What is known before the symbols are looked at.
struct Clues {
    const Legend& legend;
    const Puzzle* puzzle;               ///< The one that the user named, if any.
    std::span<const Dialect> alphabets; ///< The likeliest first.
    bool hasCoordinates;                ///< The text gives the ends as numbers.
    bool isFirstMap;
    bool hasMazes; ///< Earlier maps of the file were, or may have been.
};

/// Never picks in silence: where it has to guess, it says so in `doubt`.
Meaning meaningOf(const Grid& grid, const Clues& clues);

/// Its last part: gives a tile to each symbol that has none yet. With only the wall named they are
/// floor, and with only the floor named they are wall. Otherwise it guesses.
void settleTheRest(Meaning& meaning, const Grid& grid, const Clues& clues);

} // namespace gridwave

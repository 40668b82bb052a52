#pragma once

#include "core/formats/grids/cutting.h"

#include <functional>

namespace gridwave {

// Each layout looks for a map that begins at line `ahead`. None takes a line from the reader, and
// each throws `ReadError` if what begins there is plainly its kind of map, but damaged.

/// What some cells are in the alphabets that a text may be in.
enum class Fitness : std::uint8_t { None, Row, WholeMap };

/// What is known of a map beforehand, from the user or from the lines before it.
struct Told {
    const Legend& legend;
    /// Nothing else tells a row of letters and digits from a word or a number.
    std::function<Fitness(const SymbolCounts&, const Symbols&)> fitnessOf;
    int rows = 0; ///< 0 if it is not said.
    int columns = 0;
};

/// Rows of characters or fields in any symbols, told from titles and ruled lines by their being
/// made of the same few.
std::optional<Grid> findRows(LineReader& reader, std::size_t ahead, const Told& told);

/// A list of rows, as JSON or from the source of a program. If it `isAwaited`, whatever opens like
/// one is one, however small or broken.
std::optional<Grid> findNestedList(LineReader& reader, std::size_t ahead, bool isAwaited = false);

/// Rooms between lines such as "+--+" and "|". Each wall and each post gets a cell of its own.
std::optional<Grid> findThinWalls(LineReader& reader, std::size_t ahead);
/// The same, for rows of characters that are already cut.
std::optional<Grid> asThinWalls(const Grid& drawing);

} // namespace gridwave

#pragma once

#include "core/formats/layouts/inference.h"

namespace gridwave {

/// Gives a tile to each symbol that has none yet. With only the wall named they are floor, and
/// with only the floor named they are wall. Otherwise it guesses, and fills in the doubt with the
/// options that would settle it.
void settleTheRest(Meaning& meaning, const Grid& grid, const Clues& clues);

/// Such as "--wall '#'", ready for a shell.
std::string optionFor(std::string_view name, const Symbols& symbols, std::string_view codes);

/// The symbols among `present` that stand for a tile.
std::string symbolsFor(Tile tile, const Dialect& dialect, std::string_view present);

/// Such as `"#" "*"`, or a dash for none.
std::string listOf(const Symbols& symbols, std::string_view codes);

} // namespace gridwave

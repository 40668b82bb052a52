#pragma once

#include "core/formats/grids/grid.h"
#include "core/formats/text/line_reader.h"

namespace gridwave {

// Cuts one line into cells.

/// What sets the cells of a row apart.
enum class Separator : char32_t {
    None = 0,
    Semicolon = U';',
    Comma = U',',
    Tab = U'\t',
    Blanks = U' ', ///< Only between numbers of several characters; see `Layout::Characters`.
};

/// That of the rows that begin at line `ahead`.
Separator separatorAt(LineReader& reader, std::size_t ahead);

/// Quotes or brackets round the whole row, as in a program, are left out.
Row cut(const Line& line, Separator separator, Symbols& symbols);

/// Adds the cells that a character stands for: one, none if it is invisible, three for "…".
void addCharacter(Row& row, char32_t character, int column, Symbols& symbols);

/// The symbol that a field spells, without quotes or decimals. An empty one is a blank.
std::string symbolIn(std::u32string_view field);

bool isWhite(char32_t character);
bool isQuote(char32_t character);

} // namespace gridwave

#pragma once

#include "core/formats/diagnostic.h"
#include "core/formats/grids/symbols.h"

#include <span>

namespace gridwave {

/// One row of symbols, and where each stands in the text.
struct Row {
    std::string cells{};
    int firstColumn = 1;
    std::vector<int> columns{}; ///< Empty while they simply count on from the first.
    int line = 1;

    int emptyLinesBefore = 0; ///< They may be rows of floor that an editor trimmed.
    int blankRowsBefore = 0;  ///< Lines of nothing but blank cells.
    int indentingTabs = 0;
    bool hasInnerTab = false;
    bool isBlankLine = false;

    int width() const { return static_cast<int>(cells.size()); }
    int columnOf(int cell) const;
    void add(char code, int column);
    /// Keeps `count` cells, from `first` on and `stride` apart.
    void keep(int first, int count, int stride = 1);

    void dropBlanks();

    /// The cells before the first one that is not blank, and those up to the last.
    int indent() const;
    int extent() const;
    int filled() const;

    /// A diagnostic that points at a cell, or just past the last one.
    Diagnostic at(int cell, Code code, std::vector<std::string> values = {}) const;
};

enum class Layout : std::uint8_t {
    Characters, ///< A character a cell, perhaps with blanks between them.
    Fields,     ///< Cells set apart by commas or semicolons, or numbers set apart by blanks.
    Tabs,       ///< The same with tabs, which might also be mere white space.
    List,       ///< A nested list from a program.
    ThinWalls,
};

/// One map as it is laid out in a text, before it is known what its symbols mean.
struct Grid {
    Layout layout = Layout::Characters;
    Symbols symbols{};
    std::vector<Row> rows{};

    std::size_t linesBefore = 0; ///< Ruled lines above it.
    std::size_t lineCount = 0;   ///< Its lines, after those.
    int emptyLinesAfter = 0;
    int blankRowsAfter = 0;
    /// What stands on the first and last lines of a list, outside it.
    std::string textBefore{};
    std::string textAfter{};

    /// Counts the blanks only between a row's other symbols.
    SymbolCounts symbolCounts() const;
    /// In plain characters, as an alphabet has them, and without blanks.
    SymbolCounts plainCounts() const;
    int width() const;
    /// Whether there are blanks inside the rows, other than between all cells alike.
    bool hasBlankCells() const;

    /// Word processors turn "--" into a long dash. Turns them back where that gives this width.
    void restoreDashes(int wanted);
};

bool areEquallyWide(std::span<const Row> rows);

/// A diagnostic that points at the first cell with a symbol.
Diagnostic placeOf(char symbol, std::span<const Row> rows, Code code,
                   std::vector<std::string> values = {});

/// Stands for the lines and posts of thin walls.
constexpr std::string_view thinWallSymbol = "+-|";

} // namespace gridwave

#pragma once

#include "core/formats/grids/grid.h"

namespace gridwave {

/// The few symbols that most of a map is made of, which tell its rows from the text around it.
class Signs {
public:
    /// Learns them from some lines, of which not all need be rows.
    Signs(std::span<const Row> sample, const Symbols& symbols, const Legend& legend);

    /// Whether a line could be a row, perhaps damaged, of the map that has that neighbour.
    bool isRow(const Row& row, const Row& neighbour, bool isFirst) const;
    /// Whether it has nothing but terrain and marks.
    bool isCleanRow(const Row& row) const { return tallyOf(row.cells).others == 0; }
    bool isNamed(char code) const { return isOneOf(code, named_); }
    bool hasBlankFloor() const { return terrain_.symbols().size() <= 1; }
    /// How many cells may be a start or a target.
    int marksIn(const Row& row) const { return tallyOf(row.cells).marks; }

private:
    /// What the cells of a line are.
    struct Tally {
        int terrain = 0;
        int marks = 0;
        int others = 0;
        int strayLetters = 0; ///< Among the others.
        bool hasWord = false;
    };

    void learnFromBlock(std::span<const Row> sample);
    bool isTerrain(char code) const { return terrain_.of(code) > 0; }
    Tally tallyOf(std::string_view cells) const;
    bool isRowWithRemark(const Row& row, int width) const;

    const Symbols& symbols_;
    SymbolCounts terrain_;
    std::string namedMarks_;
    std::string named_;
};

/// Whether a line is one sign over and over, such as "=====": a ruled line, or else a wall.
bool isRuled(const Row& row, const Symbols& symbols);
/// Whether a line has too many different letters to be a row of an ordinary maze.
bool isProse(const Row& row, const Symbols& symbols);

} // namespace gridwave

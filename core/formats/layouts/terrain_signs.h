#pragma once

#include "core/formats/layouts/grid.h"

#include <span>

namespace gridwave {

/// The few symbols that most of a map is made of, which tell its rows from the text around it.
class TerrainSigns {
public:
    /// Learns them from some lines, of which not all need be rows.
    TerrainSigns(std::span<const Row> sample, const Symbols& symbols, const Legend& legend);

    /// Whether a line is more likely a row, perhaps damaged, than a title or the like.
    bool isRow(const Row& row, const Row& neighbour, bool isFirst) const;
    /// Whether it has nothing but terrain and marks.
    bool isCleanRow(const Row& row) const { return tallyOf(row.cells).others == 0; }

    bool isNamed(char code) const { return isOneOf(code, named_); }
    bool hasBlankFloor() const { return terrain_.size() <= 1; }

    /// How many cells may be a start or a target.
    int marksIn(const Row& row) const { return tallyOf(row.cells).marks; }

private:
    struct Tally {
        int terrain = 0;
        int marks = 0;
        int others = 0;
        int strayLetters = 0; ///< Among the others.
        bool hasWord = false;
    };

    Tally tallyOf(std::string_view cells) const;
    bool isRowWithRemark(const Row& row, int width) const;

    const Symbols& symbols_;
    std::string terrain_;
    std::string namedMarks_;
    std::string named_;
};

/// Whether a line has too many different letters to be a row.
bool isProse(const Row& row, const Symbols& symbols);

/// Whether a line is one sign over and over, such as "=====": a ruled line, or else a wall.
bool isRuled(const Row& row, const Symbols& symbols);

} // namespace gridwave

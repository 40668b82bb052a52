#pragma once

#include "core/formats/legends/inference.h"

namespace gridwave {

/// A grid's cells, once it is decided which of its blanks are among them.
/// Rows shorter than `width` end in blank cells.
struct Cells {
    explicit Cells(std::vector<Row> all);

    std::vector<Row> rows;
    int width = 0;

    bool isRectangle() const;
    bool hasBlanks() const;
    /// So that the blame falls on the damaged row.
    int commonestWidth() const;
    /// How many rows have another width than most.
    int countOddRows() const;
    /// Whether rows may be short, because blank cells at their ends cannot be seen.
    bool mayBeRagged(const Meaning& meaning) const;

    /// A blank that stands for nothing is taken as floor.
    Map mapIn(const Dialect& dialect) const;
};

/// For a row that has another width.
Diagnostic wrongWidthOf(const Row& row, int width);
/// The first cell that an alphabet lacks, if any. The message calls the alphabet by `name`.
std::optional<Diagnostic> strayIn(const Row& row, const Symbols& symbols, const Dialect& alphabet,
                                  std::string_view name);
/// The first row that is too long or too short, or whose tabs leave its width open.
std::optional<Diagnostic> unsoundRowOf(const Cells& cells, const Meaning& meaning, bool hasSize);

} // namespace gridwave

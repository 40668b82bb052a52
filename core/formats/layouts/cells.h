#pragma once

#include "core/formats/layouts/inference.h"

namespace gridwave {

/// A grid's cells, once it is decided which of its blanks are among them.
/// Rows shorter than `width` end in blank cells.
struct Cells {
    std::vector<Row> rows;
    int width = 0;

    bool isRectangle() const;
};

bool hasBlanks(const Cells& cells);

/// How many rows have another width than most.
int countOddRows(const Cells& cells);

/// Whether rows may be short, because blank cells at their ends cannot be seen.
bool mayBeRagged(const Cells& cells, const Meaning& meaning);

/// Throws at a row that is too long or too short, or whose tabs leave its width open.
void requireSoundRows(const Cells& cells, const Meaning& meaning);

/// The row after a wider gap than others, if any. It may have been meant to start another map.
const Row* rowAfterOddGap(const Cells& cells);

/// A blank that stands for nothing is taken as floor.
Map mapOf(const Cells& cells, const Dialect& dialect);

} // namespace gridwave

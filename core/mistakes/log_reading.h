#pragma once

#include "core/mistakes/student_log.h"
#include "core/puzzles/level.h"

namespace gridwave {

/// One way to understand the numbers in a student's log.
struct LogReading {
    Cell origin{}; ///< How it writes the map's first cell.
    std::vector<int> poseOfNumber{0};
    bool namesLastCell = false; ///< Of a pose that covers several.
    bool isSwapped = false;     ///< It writes x and y: the column first.
    int rowsUpwards = 0;        ///< The map's height, if it counts the rows from the bottom.

    /// The likeliest first.
    static std::vector<LogReading> allFor(const Level& level);

    /// A line may leave out whatever follows from the move, such as the keys.
    bool names(const StudentLog::Line& line, State state, const Puzzle& puzzle) const;
    Cell cellOf(const StudentLog::Line& line, const Puzzle& puzzle) const;
    Cell onTheMap(Cell written) const
    {
        const Cell cell = (isSwapped ? Cell{written.column, written.row} : written) - origin;
        return {rowsUpwards > 0 ? rowsUpwards - 1 - cell.row : cell.row, cell.column};
    }
    std::optional<int> poseOf(const StudentLog::Line& line, const Puzzle& puzzle) const;
};

} // namespace gridwave

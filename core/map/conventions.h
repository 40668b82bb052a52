#pragma once

#include "core/map/cell.h"

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridwave {

enum class Move : std::uint32_t;

/// What textbooks differ in. None of it changes a map's least cost.
struct Conventions {
    enum class Cells : std::uint8_t { RowColumn, XY, XYUp };

    /// These directions are tried first, where a puzzle has them. Its other moves follow as usual.
    std::vector<Move> order{};
    int first = 1; ///< The number of the first row and column.
    Cells cells = Cells::RowColumn;
    bool usesCompass = false; ///< North for up, and so on.
    bool testsGoalOnJoining = false;

    friend bool operator==(const Conventions&, const Conventions&) = default;
};

/// How the cells and directions of one map are written for people.
struct Notation {
    int first = 1;
    bool isColumnFirst = false;
    int rowsUpwards = 0; ///< The map's height, if its rows are numbered from the bottom.
    bool usesCompass = false;

    int numberOfRow(int row) const
    {
        return first + (rowsUpwards > 0 ? rowsUpwards - 1 - row : row);
    }
    int numberOfColumn(int column) const { return first + column; }
    /// In the order in which they are written.
    std::pair<int, int> numbersOf(Cell cell) const
    {
        const int row = numberOfRow(cell.row);
        const int column = numberOfColumn(cell.column);
        return isColumnFirst ? std::pair(column, row) : std::pair(row, column);
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it is about code that the compiler writes.
    friend auto operator<=>(const Notation&, const Notation&) = default;
};

} // namespace gridwave

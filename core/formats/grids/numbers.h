#pragma once

#include "core/formats/text/line_reader.h"
#include "core/map/cell.h"

#include <array>
#include <span>

namespace gridwave {

// The numbers that stand before or after a map: its size, and the coordinates of its ends.

/// A line of numbers, such as "5 7", "5x7" or "start: (0, 4)".
struct NumberLine {
    enum class Label : std::uint8_t { None, Size, Start, Target };

    std::vector<int> numbers;
    Label label = Label::None; ///< The first on the line.
    Diagnostic place{};
    bool isCell = false; ///< Such as "(1, 2)" at the end of a route.
};

std::optional<NumberLine> numberLineOf(const Line& line);

/// Those that follow each other from line `ahead` on, but no more than a map could have.
std::vector<NumberLine> numberLinesAt(LineReader& reader, std::size_t ahead);

/// Such as "0 0 3 3" beside a row of four digits that has no 3.
bool areEndsAsWideAsRows(const NumberLine& line, std::string_view row);

/// Whether a line of numbers is rather one of a map's rows of digits, which have `width` cells.
bool isRowOfDigits(const Line& line, int width);

/// How many of the lines of numbers at the reader's front are not the first rows of a map.
std::size_t countNumberLinesBeforeRows(LineReader& reader);

/// The start's two numbers and then the target's, as they were written.
struct Coordinates {
    std::array<int, 4> numbers;
    Diagnostic place;
    bool isLabelled;
};

std::optional<Coordinates> coordinatesIn(std::span<const NumberLine> lines);

/// One way to understand the lines of numbers before a map.
struct Announcement {
    int rows = 0;           ///< 0 if it is not said.
    int columns = 0;        ///< Likewise.
    bool isSwapped = false; ///< The columns were written first.
    std::optional<Coordinates> ends{};
    bool hasSpareNumbers = false;
};

/// Those that give a size, the likeliest first.
std::vector<Announcement> sizesIn(std::span<const NumberLine> lines);

} // namespace gridwave

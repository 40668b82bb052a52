#include "core/mistakes/log_reading.h"

#include "core/formats/text/line.h"
#include "core/mistakes/teaching.h"
#include "core/puzzles/map_faults.h"

#include <algorithm>
#include <numeric>

namespace gridwave {

std::vector<LogReading> LogReading::allFor(const Level& level)
{
    const LoggedPoses& poses = teachingOf(*level.puzzle).poses;
    const Cell border = Cell{} - judgedArea(*level.puzzle, level.map).corner();
    std::vector<int> numbering(static_cast<std::size_t>(poses.numbered));
    std::iota(numbering.begin(), numbering.end(), 0);
    std::vector<LogReading> readings;
    for (const bool namesLastCell : {false, true}) {
        for (const Cell origin : {border, border + Cell{1, 1}, {}, {1, 1}}) {
            LogReading reading{
                .origin = origin, .poseOfNumber = numbering, .namesLastCell = namesLastCell};
            do
                readings.push_back(reading);
            while (poses.hasAnyNumbering
                   && std::ranges::next_permutation(reading.poseOfNumber).found);
        }
    }
    for (LogReading reading : std::vector(readings)) {
        reading.isSwapped = true;
        readings.push_back(reading);
    }
    const Notation taught = level.map.notation();
    for (LogReading reading : std::vector(readings)) {
        reading.rowsUpwards = taught.rowsUpwards;
        if (reading.isSwapped && reading.rowsUpwards > 0)
            readings.push_back(reading);
    }
    // Where several fit, the class's own way to write a cell is meant.
    std::stable_partition(readings.begin(), readings.end(), [&](const LogReading& reading) {
        return taught != Notation() && reading.origin == Cell{taught.first, taught.first}
        && reading.isSwapped == taught.isColumnFirst && reading.rowsUpwards == taught.rowsUpwards;
    });
    return readings;
}

std::optional<int> LogReading::poseOf(const StudentLog::Line& line, const Puzzle& puzzle) const
{
    if (puzzle.poseCount() == 1)
        return 0;
    const std::vector<std::string_view>& words = teachingOf(puzzle).poses.words;
    if (const std::optional<int> number = numberIn(line.pose); number && !words.empty())
        return poseOfNumber[static_cast<std::size_t>(*number) % poseOfNumber.size()];
    const auto word = std::ranges::find(words, line.pose);
    return word == words.end() ? std::nullopt
                               : std::optional(static_cast<int>(word - words.begin()));
}

Cell LogReading::cellOf(const StudentLog::Line& line, const Puzzle& puzzle) const
{
    const auto pose =
        static_cast<std::size_t>(namesLastCell ? poseOf(line, puzzle).value_or(0) : 0);
    return onTheMap(line.cell) - puzzle.facts().reach[pose];
}

bool LogReading::names(const StudentLog::Line& line, State state, const Puzzle& puzzle) const
{
    const std::optional<Cell> second = puzzle.secondCellOf(state);
    return cellOf(line, puzzle) == state.cell
        && poseOf(line, puzzle).value_or(puzzle.poseOf(state)) == puzzle.poseOf(state)
        && (!line.secondCell || !second || onTheMap(*line.secondCell) == second);
}

} // namespace gridwave

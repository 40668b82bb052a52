#include "core/map/patch.h"

#include <algorithm>

namespace gridwave {

void Patch::paintRun(Map& map, Cell first, int length, Tile tile)
{
    const Tile before = map.at(first);
    if (before == tile)
        return;
    const Run run{static_cast<std::uint16_t>(first.row), static_cast<std::uint16_t>(first.column),
                  static_cast<std::uint16_t>(length), before, tile};
    Run* last = runs_.empty() ? nullptr : &runs_.back();
    if (last && last->row == run.row && last->column + last->length == run.column
        && last->before == before && last->after == tile)
        last->length = static_cast<std::uint16_t>(last->length + length);
    else
        runs_.push_back(run);
    run.fill(map, tile);
}

void Patch::paint(Map& map, Cell cell, Tile tile)
{
    if (map.contains(cell))
        paintRun(map, cell, 1, tile);
}

void Patch::undo(Map& map) const
{
    // Backwards, because a cell may have been painted more than once.
    std::for_each(runs_.rbegin(), runs_.rend(), [&](const Run& run) { run.fill(map, run.before); });
}

void Patch::redo(Map& map) const
{
    for (const Run& run : runs_)
        run.fill(map, run.after);
}

bool Patch::hasChanged(const Map& map) const
{
    // A cell's first run holds what it was. Nearly always the very first cell settles the question.
    std::vector<bool> isSeen(static_cast<std::size_t>(map.rows()) * maxMapSide);
    for (const Run& run : runs_) {
        for (int column = run.column; column < run.column + run.length; ++column) {
            auto seen =
                isSeen[std::size_t{run.row} * maxMapSide + static_cast<std::size_t>(column)];
            if (!seen && map.at({run.row, column}) != run.before)
                return true;
            seen = true;
        }
    }
    return false;
}

void Patch::Run::fill(Map& map, Tile tile) const
{
    std::ranges::fill(map.row(row).subspan(column, length), tile);
}

} // namespace gridwave

#include "core/map/patch.h"

#include <algorithm>

namespace gridwave {

void Patch::paint(Map& map, Cell cell, Tile tile)
{
    const Tile before = map.at(cell);
    if (!map.contains(cell) || before == tile)
        return;
    Run* last = runs_.empty() ? nullptr : &runs_.back();
    if (last && last->row == cell.row && last->column + last->length == cell.column
        && last->before == before && last->after == tile) {
        ++last->length;
    } else {
        runs_.push_back({static_cast<std::uint16_t>(cell.row),
                         static_cast<std::uint16_t>(cell.column), 1, before, tile});
    }
    map.set(cell, tile);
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

void Patch::Run::fill(Map& map, Tile tile) const
{
    std::ranges::fill(map.row(row).subspan(column, length), tile);
}

} // namespace gridwave

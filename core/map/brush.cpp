#include "core/map/brush.h"

#include <cstdlib>
#include <limits>

namespace gridwave {

std::vector<Cell> cellsBetween(Cell from, Cell to)
{
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t columns = std::abs(to.column - from.column);
    std::vector<Cell> cells{from};
    for (Cell at = from; at != to; cells.push_back(at)) {
        // Cross whichever grid line the straight line between the two centres meets first.
        const std::int64_t nextRowLine = (2 * std::abs(at.row - from.row) + 1) * columns;
        const std::int64_t nextColumnLine = (2 * std::abs(at.column - from.column) + 1) * rows;
        if (nextRowLine < nextColumnLine)
            at.row += to.row > from.row ? 1 : -1;
        else
            at.column += to.column > from.column ? 1 : -1;
    }
    return cells;
}

void Brush::line(Cell from, Cell to, Tile tile)
{
    for (const Cell cell : cellsBetween(from, to))
        dab(cell, tile);
}

void Brush::rectangle(Area area, Tile tile)
{
    forEachCell(area.within(map_.area()), [&](Cell cell) { dab(cell, tile); });
}

void Brush::outline(Area area, Tile tile)
{
    rectangle({area.top, area.left, 1, area.columns}, tile);
    rectangle({area.bottom() - 1, area.left, 1, area.columns}, tile);
    rectangle({area.top, area.left, area.rows, 1}, tile);
    rectangle({area.top, area.right() - 1, area.rows, 1}, tile);
}

void Brush::fill(Cell seed, Tile tile)
{
    const Tile old = map_.at(seed);
    if (old == tile || isMark(old))
        return;
    const auto isOld = [&](Cell cell) { return map_.contains(cell) && map_.at(cell) == old; };
    // A row at a time, which keeps both the list of seeds and the patch short.
    std::vector<Cell> seeds{seed};
    while (!seeds.empty()) {
        Cell at = seeds.back();
        seeds.pop_back();
        while (isOld(at) && isOld(at + Cell{0, -1}))
            --at.column;
        for (const int first = at.column; isOld(at); ++at.column) {
            patch_.paint(map_, at, tile);
            for (const Cell next : {at + Cell{-1, 0}, at + Cell{1, 0}}) {
                if (isOld(next) && (at.column == first || !isOld(next + Cell{0, -1})))
                    seeds.push_back(next);
            }
        }
    }
}

void Brush::wipe(Area area, Tile tile)
{
    forEachCell(area.within(map_.area()), [&](Cell cell) { patch_.paint(map_, cell, tile); });
}

bool Brush::placeMark(std::span<const Cell> cells, Tile mark)
{
    const auto isFree = [&](Cell cell) {
        return map_.contains(cell) && (map_.at(cell) == mark || !isMark(map_.at(cell)));
    };
    if (!std::ranges::all_of(cells, isFree))
        return false;
    for (const Cell old : map_.find(mark, std::numeric_limits<std::size_t>::max())) {
        if (std::ranges::find(cells, old) == cells.end())
            patch_.paint(map_, old, Tile::Floor);
    }
    for (const Cell cell : cells)
        patch_.paint(map_, cell, mark);
    return true;
}

void Brush::stamp(const Map& piece, Cell corner)
{
    for (const Tile mark : {Tile::Start, Tile::Target}) {
        if (!piece.find(mark, 1).empty())
            removeMark(mark);
    }
    forEachCell(piece.area(), [&](Cell cell) {
        if (isMark(piece.at(cell)))
            patch_.paint(map_, corner + cell, piece.at(cell));
        else
            dab(corner + cell, piece.at(cell));
    });
}

void Brush::dab(Cell cell, Tile tile)
{
    if (!isMark(map_.at(cell)))
        patch_.paint(map_, cell, tile);
}

void Brush::removeMark(Tile mark)
{
    placeMark({}, mark);
}

} // namespace gridwave

#include "core/map/reshape.h"

namespace gridwave {
namespace {

Cell destinationOf(Cell cell, Area area, Turn turn)
{
    const int flippedRow = area.rows - 1 - cell.row;
    const int flippedColumn = area.columns - 1 - cell.column;
    switch (turn) {
    case Turn::Clockwise: return {cell.column, flippedRow};
    case Turn::Anticlockwise: return {flippedColumn, cell.row};
    case Turn::MirrorLeftRight: return {cell.row, flippedColumn};
    case Turn::MirrorTopBottom: return {flippedRow, cell.column};
    }
    return cell;
}

} // namespace

Map reframed(const Map& map, Area frame, Tile fill)
{
    Map result(frame.rows, frame.columns, fill);
    const Area kept = frame.within(map.area());
    for (int row = kept.top; row < kept.bottom() && !kept.isEmpty(); ++row) {
        std::copy_n(map.row(row).begin() + kept.left, kept.columns,
                    result.row(row - frame.top).begin() + (kept.left - frame.left));
    }
    return result;
}

Map turned(const Map& map, Turn turn, const TileTurns& quarterTurns)
{
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    Map result = isQuarter ? Map(map.columns(), map.rows()) : Map(map.rows(), map.columns());
    forEachCell(map.area(), [&](Cell cell) {
        const Tile tile = map.at(cell);
        result.set(destinationOf(cell, map.area(), turn),
                   isQuarter ? quarterTurns[indexOf(tile)] : tile);
    });
    return result;
}

Turn inverseOf(Turn turn)
{
    if (turn == Turn::Clockwise)
        return Turn::Anticlockwise;
    return turn == Turn::Anticlockwise ? Turn::Clockwise : turn;
}

Area usedArea(const Map& map)
{
    const auto isUsed = [](Tile tile) { return tile != Tile::Blocked; };
    Cell first{map.rows(), map.columns()};
    Cell last{-1, -1};
    for (int row = 0; row < map.rows(); ++row) {
        const auto tiles = map.row(row);
        const auto left = static_cast<int>(std::ranges::find_if(tiles, isUsed) - tiles.begin());
        if (left == map.columns())
            continue;
        const auto right =
            static_cast<int>(tiles.rend() - std::find_if(tiles.rbegin(), tiles.rend(), isUsed)) - 1;
        first = {std::min(first.row, row), std::min(first.column, left)};
        last = {row, std::max(last.column, right)};
    }
    return last.row < 0 ? map.area() : Area::between(first, last);
}

} // namespace gridwave

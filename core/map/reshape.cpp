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
    const TileTurns becomes = isQuarter ? quarterTurns : noTileTurns;
    // In strips, so that the rows being written stay in the processor's cache.
    constexpr int strip = 16;
    for (int top = 0; top < map.rows(); top += strip) {
        const int count = std::min(strip, map.rows() - top);
        const Cell down =
            destinationOf({1, 0}, map.area(), turn) - destinationOf({}, map.area(), turn);
        const std::ptrdiff_t step = down.row * result.columns() + down.column;
        const std::ptrdiff_t width = map.columns();
        for (int column = 0; column < map.columns(); ++column) {
            const Cell to = destinationOf({top, column}, map.area(), turn);
            const Tile* source = map.row(top).data() + column;
            Tile* target = result.row(to.row).data() + to.column;
            for (int i = 0; i < count; ++i)
                target[i * step] = becomes[indexOf(source[i * width])];
        }
    }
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
    Cell first{map.rows(), map.columns()};
    Cell last{-1, -1};
    for (int row = 0; row < map.rows(); ++row) {
        const int left =
            map.at({row, 0}) == Tile::Blocked ? map.runLengthAt({row, 0}, map.columns()) : 0;
        if (left == map.columns())
            continue;
        int right = map.columns() - 1;
        while (right > last.column && map.at({row, right}) == Tile::Blocked)
            --right;
        first = {std::min(first.row, row), std::min(first.column, left)};
        last = {row, right};
    }
    return last.row < 0 ? map.area() : Area::between(first, last);
}

} // namespace gridwave

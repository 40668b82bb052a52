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

constexpr int squareSide = 64;

void turnSquare(const Map& map, Area from, Turn turn, const TileTurns becomes, Map& result)
{
    const auto moved = [&](Cell cell) {
        return destinationOf(from.corner() + cell, map.area(), turn);
    };
    const Area to = Area::between(moved({}), moved({from.rows - 1, from.columns - 1}));
    const auto placeOf = [&](Cell cell) {
        return (moved(cell).row - to.top) * squareSide + moved(cell).column - to.left;
    };
    const int step = placeOf({0, 1}) - placeOf({});
    std::array<Tile, std::size_t{squareSide} * squareSide> square{};
    for (int row = 0; row < from.rows; ++row) {
        const Tile* source = map.row(from.top + row).data() + from.left;
        for (int column = 0, place = placeOf({row, 0}); column < from.columns;
             ++column, place += step)
            square[static_cast<std::size_t>(place)] = becomes[indexOf(source[column])];
    }
    for (int row = 0; row < to.rows; ++row)
        std::copy_n(square.begin() + row * squareSide, to.columns,
                    result.row(to.top + row).begin() + to.left);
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
    // A square at a time, or a quarter turn would miss the processor's cache at every cell.
    const Area squares{0, 0, (map.rows() + squareSide - 1) / squareSide,
                       (map.columns() + squareSide - 1) / squareSide};
    forEachCell(squares, [&](Cell square) {
        turnSquare(map,
                   Area{square.row * squareSide, square.column * squareSide, squareSide, squareSide}
                       .within(map.area()),
                   turn, becomes, result);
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

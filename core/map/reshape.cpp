#include "core/map/reshape.h"
#include "core/map/links.h"

#include <cstring>

namespace gridwave {
namespace {

constexpr int squareSide = 64;
using Square = std::array<Tile, std::size_t{squareSide} * squareSide>;

/// Interleaves the two halves, as with a pack of cards. That rotates the bits of each tile's place
/// by one, so six riffles swap its row with its column. The compiler does it 16 tiles at a time.
void riffle(const Square& from, Square& to)
{
    for (std::size_t i = 0; i < from.size() / 2; ++i) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[from.size() / 2 + i];
    }
}

void transposeAndTurnTiles(Square& square, const TileTurns& becomes)
{
    Square other;
    for (int twice = 0; twice < 3; ++twice) {
        riffle(square, other);
        riffle(other, square);
    }
    other = square;
    for (const Tile tile : noTileTurns) {
        const Tile turnedTile = becomes[indexOf(tile)];
        if (turnedTile != tile)
            std::ranges::transform(other, square, square.begin(), [=](Tile was, Tile is) {
                return was == tile ? turnedTile : is;
            });
    }
}

/// A quarter turn is a transposition, with the rows reversed before it or after it.
Map quarterTurned(const Map& map, bool isClockwise, const TileTurns& becomes)
{
    Map result(map.columns(), map.rows());
    // A square at a time, or it would miss the processor's cache at every cell.
    const Area squares{0, 0, (map.rows() + squareSide - 1) / squareSide,
                       (map.columns() + squareSide - 1) / squareSide};
    Square square{};
    forEachCell(squares, [&](Cell place) {
        const Area part =
            Area{place.row * squareSide, place.column * squareSide, squareSide, squareSide}.within(
                map.area());
        for (int row = part.top; row < part.bottom(); ++row)
            std::copy_n(map.row(isClockwise ? map.rows() - 1 - row : row).begin() + part.left,
                        part.columns, square.begin() + (row - part.top) * squareSide);
        transposeAndTurnTiles(square, becomes);
        for (int row = part.left; row < part.right(); ++row)
            std::copy_n(square.begin() + (row - part.left) * squareSide, part.rows,
                        result.row(isClockwise ? row : result.rows() - 1 - row).begin() + part.top);
    });
    return result;
}

/// Eight tiles at a time, which is three times as fast as one by one.
void copyReversed(std::span<const Tile> from, std::span<Tile> to)
{
    for (std::uint64_t eight = 0; from.size() >= sizeof eight;) {
        std::memcpy(&eight, from.last(sizeof eight).data(), sizeof eight);
        eight = __builtin_bswap64(eight);
        std::memcpy(to.data(), &eight, sizeof eight);
        from = from.first(from.size() - sizeof eight);
        to = to.subspan(sizeof eight);
    }
    std::ranges::reverse_copy(from, to.begin());
}

Map mirrored(const Map& map, Turn turn)
{
    Map result(map.rows(), map.columns());
    for (int row = 0; row < map.rows(); ++row) {
        if (turn == Turn::MirrorLeftRight)
            copyReversed(map.row(row), result.row(row));
        else
            std::ranges::copy(map.row(map.rows() - 1 - row), result.row(row).begin());
    }
    return result;
}

Cell placeAfter(Turn turn, Cell cell, Area map)
{
    const Cell opposite = Cell{map.rows - 1, map.columns - 1} - cell;
    const std::array<Cell, 4> byTurn{{{cell.column, opposite.row},
                                      {opposite.column, cell.row},
                                      {cell.row, opposite.column},
                                      {opposite.row, cell.column}}};
    return byTurn.at(static_cast<std::size_t>(turn));
}

} // namespace

Map reframed(const Map& map, Area frame, Tile fill)
{
    Map result(frame.rows, frame.columns, fill);
    result.setSettings(map.settings());
    result.setLinks(linksShifted(map.links(), result.area(), Cell{} - frame.corner()));
    const Area kept = frame.within(map.area());
    for (int row = kept.top; row < kept.bottom() && !kept.isEmpty(); ++row) {
        std::copy_n(map.row(row).begin() + kept.left, kept.columns,
                    result.row(row - frame.top).begin() + (kept.left - frame.left));
    }
    return result;
}

Map turned(const Map& map, Turn turn, const TileTurns& quarterTurns)
{
    Map result = turn == Turn::Clockwise || turn == Turn::Anticlockwise
        ? quarterTurned(map, turn == Turn::Clockwise, quarterTurns)
        : mirrored(map, turn);
    result.setSettings(map.settings());
    result.setLinks(linksMoved(map.links(), result.area(),
                               [&](Cell cell) { return placeAfter(turn, cell, map.area()); }));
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

#include "core/generate/terrain.h"

#include "core/map/region.h"

#include <algorithm>

namespace gridwave {
namespace {

void fillArea(Map& map, Area area, Tile tile)
{
    forEachCell(area, [&](Cell cell) { map.set(cell, tile); });
}

/// Wide enough for whatever moves on the map to turn a corner.
int passageWidthOf(const Puzzle& puzzle)
{
    const auto isLong = [](Cell reach) { return reach != Cell{}; };
    return std::ranges::any_of(puzzle.facts().reach, isLong) ? 3 : 1;
}

/// A walk that backs up at dead ends, over a grid of junctions with walls between them.
void carveCorridors(Map& map, Area area, int width, int loopPercent, Dice& dice)
{
    const int pitch = width + 1;
    Map isJoined((area.rows + width) / pitch, (area.columns + width) / pitch, Tile::Floor);
    const auto join = [&](Cell from, Cell to) {
        const Area both = Area::between(from, to);
        fillArea(map,
                 Area{both.top * pitch, both.left * pitch, both.rows * pitch - 1,
                      both.columns * pitch - 1}
                     .movedBy(area.corner())
                     .within(area),
                 Tile::Floor);
        isJoined.set(to, Tile::Blocked);
    };
    std::vector<Cell> walk{dice.cellIn(isJoined.area())};
    join(walk.back(), walk.back());
    for (std::vector<Cell> open; !walk.empty(); open.clear()) {
        for (const Move move : fourMoves) {
            const Cell next = walk.back() + offsetOf(move);
            if (isJoined.at(next) == Tile::Floor)
                open.push_back(next);
            else if (isJoined.contains(next) && dice.chance(loopPercent))
                join(walk.back(), next);
        }
        if (open.empty()) {
            walk.pop_back();
        } else {
            const Cell next = dice.pick(open);
            join(walk.back(), next);
            walk.push_back(next);
        }
    }
}

/// Junctions and walls take turns, which fills an odd side. An even one has one wall twice as
/// thick.
void carvePerfectMaze(Map& map, Area area, Dice& dice)
{
    Map odd((area.rows - 1) | 1, (area.columns - 1) | 1, Tile::Blocked);
    carveCorridors(odd, odd.area(), 1, 0, dice);
    const auto doubledLineOf = [&](int side) {
        return side % 2 == 0 && side > 2 ? 2 * dice.between(1, side / 2 - 1) - 1 : side;
    };
    const int row = doubledLineOf(area.rows);
    const int column = doubledLineOf(area.columns);
    forEachCell({0, 0, area.rows, area.columns}, [&](Cell cell) {
        map.set(cell + area.corner(),
                odd.at(cell - Cell{cell.row > row ? 1 : 0, cell.column > column ? 1 : 0}));
    });
}

/// Splits rooms with walls that have a door, until they are small.
void buildRooms(Map& map, Area area, int doorWidth, Dice& dice)
{
    const int narrowest = doorWidth + 1;
    const bool isAcross = area.rows > area.columns;
    const int length = std::max(area.rows, area.columns);
    const int breadth = std::min(area.rows, area.columns);
    if (length < 2 * narrowest + 1 || (length < 4 * narrowest && dice.chance(25)))
        return;
    const auto part = [&](int along, int size, int aside, int width) {
        return (isAcross ? Area{along, aside, size, width} : Area{aside, along, width, size})
            .movedBy(area.corner());
    };
    const int wall = dice.between(narrowest, length - narrowest - 1);
    buildRooms(map, part(0, wall, 0, breadth), doorWidth, dice);
    buildRooms(map, part(wall + 1, length - wall - 1, 0, breadth), doorWidth, dice);
    fillArea(map, part(wall, 1, 0, breadth), Tile::Blocked);
    // The door is cut last and through the cells on both sides, so that no wall can block it.
    const int door = dice.between(0, std::max(0, breadth - doorWidth));
    fillArea(map, part(wall - 1, 3, door, doorWidth).within(area), Tile::Floor);
}

void scatterWalls(Map& map, Area area, Dice& dice)
{
    // A large map falls apart into islands sooner than a small one.
    const int percent = dice.between(12, area.rows * area.columns > 400 ? 20 : 32);
    forEachCell(area, [&](Cell cell) {
        map.set(cell, dice.chance(percent) ? Tile::Blocked : Tile::Floor);
    });
}

void scatterOwnTiles(const Puzzle& puzzle, Map& map, Area area, bool keepsWalls, Dice& dice)
{
    const int kinds = puzzle.tileCount() - commonTileCount;
    const int percent = dice.between(10, 22);
    const int percentOfWalls = keepsWalls ? 0 : percent / 2;
    forEachCell(area, [&](Cell cell) {
        if (kinds > 0 && dice.chance(map.at(cell) == Tile::Floor ? percent : percentOfWalls))
            tryToPaint(puzzle, map, cell, ownTile(dice.between(0, kinds - 1)));
    });
}

} // namespace

bool fitsPerfectMaze(const Puzzle& puzzle)
{
    return passageWidthOf(puzzle) == 1;
}

bool isPerfectMaze(const Map& map)
{
    Map open(map.rows(), map.columns(), Tile::Blocked);
    std::int64_t cellsLessPassages = 0;
    Cell any;
    forEachCell(map.area(), [&](Cell cell) {
        if (map.at(cell) == Tile::Blocked)
            return;
        open.set(any = cell, Tile::Floor);
        ++cellsLessPassages;
        for (const Move move : {Move::Up, Move::Left})
            cellsLessPassages -= map.at(cell + offsetOf(move)) != Tile::Blocked ? 1 : 0;
    });
    if (cellsLessPassages != 1) // As in every tree.
        return false;
    const Region region(open, any);
    bool isOfOnePiece = true;
    forEachCell(map.area(), [&](Cell cell) {
        isOfOnePiece = isOfOnePiece && region.contains(cell) == (open.at(cell) == Tile::Floor);
    });
    return isOfOnePiece;
}

Area innerArea(const Puzzle& puzzle, Area map)
{
    return map.grownBy(puzzle.facts().judge.hasBorder ? -1 : 0);
}

Map randomTerrain(const Puzzle& puzzle, Area size, Style style, Dice& dice)
{
    Map map(size.rows, size.columns, Tile::Blocked);
    const Area inner = innerArea(puzzle, map.area());
    if (style == Style::Corridors) {
        carveCorridors(map, inner, passageWidthOf(puzzle), 2, dice);
    } else if (style == Style::Perfect) {
        carvePerfectMaze(map, inner, dice);
    } else if (style == Style::Rooms) {
        fillArea(map, inner, Tile::Floor);
        buildRooms(map, inner, passageWidthOf(puzzle), dice);
    } else {
        scatterWalls(map, inner, dice);
    }
    scatterOwnTiles(puzzle, map, inner, style == Style::Perfect, dice);
    return map;
}

Map windingTerrain(const Puzzle& puzzle, Area size, int corridorWidth)
{
    Map map(size.rows, size.columns, Tile::Blocked);
    const Area inner = innerArea(puzzle, map.area());
    fillArea(map, inner, Tile::Floor);
    const int wallLength = std::max(0, inner.columns - corridorWidth);
    for (int row = corridorWidth, count = 0; row < inner.rows; row += corridorWidth + 1, ++count)
        fillArea(map, Area{row, count % 2 * corridorWidth, 1, wallLength}.movedBy(inner.corner()),
                 Tile::Blocked);
    return map;
}

Tile randomTile(const Puzzle& puzzle, Dice& dice)
{
    const int number = dice.between(-2, puzzle.tileCount() - commonTileCount - 1);
    if (number >= 0)
        return ownTile(number);
    return number == -1 ? Tile::Floor : Tile::Blocked;
}

bool tryToPaint(const Puzzle& puzzle, Map& map, Cell cell, Tile tile)
{
    const Tile old = map.at(cell);
    if (isEnd(old) || old == tile)
        return false;
    map.set(cell, tile);
    if (!puzzle.breaksPromise(map, cell))
        return true;
    map.set(cell, old);
    return false;
}

bool tryToStartAt(const Puzzle& puzzle, Map& map, State start)
{
    const std::vector<Cell> cells = puzzle.cellsUnder(start);
    const Area inner = innerArea(puzzle, map.area());
    if (!std::ranges::all_of(
            cells, [&](Cell cell) { return inner.contains(cell) && map.at(cell) != Tile::Target; }))
        return false;
    for (const Cell old : map.find(Tile::Start, std::numeric_limits<std::size_t>::max()))
        map.set(old, Tile::Floor);
    for (const Cell cell : cells)
        map.set(cell, Tile::Start);
    return true;
}

} // namespace gridwave

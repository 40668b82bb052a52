#include "tests/support/maps.h"

#include "core/formats/reader.h"
#include "core/formats/spelling.h"
#include "core/map/brush.h"
#include "core/puzzles/puzzle_list.h"

#include <QTest>

namespace gridwave::testing {

Level levelOf(std::string_view text)
{
    return readAll(text).levels.front();
}

std::string sketchOf(const Level& level)
{
    std::string rows = rowsInSymbols(level.map, *level.puzzle);
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    return rows;
}

Level randomLevel(const Puzzle& puzzle, Dice& dice, int maxSide)
{
    const int rows = dice.between(1, maxSide);
    return randomLevel(puzzle, dice, rows, dice.between(3, maxSide));
}

Level randomLevel(const Puzzle& puzzle, Dice& dice, int rows, int columns)
{
    Map map(rows, columns);
    const int ownTiles = puzzle.facts().tileCount - commonTileCount;
    const int blockedPercent = dice.between(0, 30);
    forEachCell(map.area(), [&](Cell cell) {
        if (dice.chance(blockedPercent))
            map.set(cell, Tile::Blocked);
        else if (ownTiles > 0 && dice.chance(20))
            map.set(cell, ownTile(dice.between(0, ownTiles - 1)));
    });
    Patch patch;
    Brush brush(map, patch);
    const auto place = [&](Tile mark, int planes) {
        return brush.placeMark(
            puzzle.cellsUnder({dice.cellIn(map.area()), dice.between(0, planes - 1)}), mark);
    };
    while (!place(Tile::Start, puzzle.facts().startPlanes)) {
    }
    while (!place(Tile::Target, 1)) {
    }
    return {&puzzle, map};
}

void forRandomLevels(int count, const std::function<void(const Level&)>& check, int maxSide)
{
    for (const Puzzle* puzzle : allPuzzles()) {
        Dice dice(1180);
        for (int i = 0; i < count; ++i) {
            const Level level = randomLevel(*puzzle, dice, maxSide);
            check(level);
            if (QTest::currentTestFailed())
                return qWarning("On the %s map %s", puzzle->name().data(), sketchOf(level).c_str());
        }
    }
}

} // namespace gridwave::testing

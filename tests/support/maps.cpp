#include "tests/support/maps.h"

#include "core/formats/reader.h"
#include "core/formats/spelling.h"
#include "core/formats/writer.h"
#include "core/games/bridges/bridges.h"
#include "core/games/dungeon/dungeon.h"
#include "core/map/brush.h"

#include <QTest>

#include <sstream>

namespace gridwave::testing {
namespace {

/// Each twist by chance. The letters are few, so that keys meet their doors.
Map levelFromIngredients(Dice& dice, int rows, int columns)
{
    using Rules = DungeonRules;
    std::vector<Tile> tiles{Tile::Floor};
    if (dice.chance(25))
        tiles.push_back(Rules::costTile(0));
    for (int costs = dice.chance(35) ? 3 : 0; costs > 0; --costs)
        tiles.push_back(Rules::costTile(dice.between(2, 9)));
    for (int key = dice.chance(60) ? dice.between(1, 3) : 0; key > 0; --key)
        tiles.insert(tiles.end(), {Rules::keyTile(key - 1), Rules::doorTile(key - 1)});

    Map map(rows, columns);
    const int blockedPercent = dice.between(0, 40);
    forEachCell(map.area(), [&](Cell cell) {
        if (dice.chance(blockedPercent))
            map.set(cell, Tile::Blocked);
        else if (dice.chance(35))
            map.set(cell, dice.pick(tiles));
    });
    while (map.find(Tile::Start, 1).empty() || map.find(Tile::Target, 1).empty()) {
        for (const Tile mark : {Tile::Start, Tile::Target}) {
            for (int count = dice.chance(30) ? 3 : 1; count > 0; --count)
                map.set(dice.cellIn(map.area()), mark);
        }
    }
    const auto moves = static_cast<MapSettings::Moves>(dice.between(0, 3) % 3);
    map.setSettings({moves, static_cast<MapSettings::Goal>(dice.between(0, 3) % 3)});
    return map;
}

/// Of a map strewn with all the tiles, it keeps a few switches and links them to anything.
void linkAtRandom(Map& map, Dice& dice)
{
    std::vector<Cell> bridges = map.find(BridgesRules::extended, 2);
    std::ranges::copy(map.find(BridgesRules::retracted, 2), std::back_inserter(bridges));
    Links links;
    for (const Tile tile : {BridgesRules::pad, BridgesRules::heavySwitch}) {
        for (const Cell cell : map.find(tile, 3)) {
            for (int count = bridges.empty() ? 0 : dice.between(1, 3); count > 0; --count)
                links.push_back(
                    {cell, static_cast<Link::Action>(dice.between(0, 2)), dice.pick(bridges)});
        }
    }
    for (const Cell cell :
         map.find(BridgesRules::splitter, std::numeric_limits<std::size_t>::max())) {
        const std::array landings{dice.cellIn(map.area()), dice.cellIn(map.area())};
        const bool isKept = map.rows() * map.columns() <= 30 && landings[0] != landings[1];
        map.set(cell, isKept ? BridgesRules::splitter : Tile::Floor);
        for (const Cell landing : std::span(landings).first(isKept ? 2 : 0))
            links.push_back({cell, BridgesRules::split, landing});
    }
    map.setLinks(links);
}

} // namespace

Level levelOf(std::string_view text)
{
    return readAll(text).levels.front();
}

std::vector<Level> casesIn(std::string_view input, const std::shared_ptr<const Problem>& problem)
{
    std::istringstream text{std::string(input)};
    LevelReader reader(text, {.problem = problem});
    std::vector<Level> levels;
    while (std::optional<Level> level = reader.next())
        levels.push_back(std::move(*level));
    return levels;
}

std::string documentOf(const std::string& puzzle, std::string sketch, const std::string& lines)
{
    const std::string size = std::to_string(std::ranges::count(sketch, '/') + 1) + ' '
        + std::to_string(std::min(sketch.find('/'), sketch.size()));
    std::ranges::replace(sketch, '/', '\n');
    return "gridwave 2\nmap " + puzzle + ' ' + size + '\n' + lines + sketch + '\n';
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
    if (puzzle.facts().hasSettings)
        return {&puzzle, levelFromIngredients(dice, rows, columns)};
    Map map(rows, columns);
    const int ownTiles = puzzle.tileCount() - commonTileCount;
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
        return brush.placeEnd(
            puzzle.cellsUnder({dice.cellIn(map.area()), dice.between(0, planes - 1)}), mark);
    };
    while (!place(Tile::Start, puzzle.facts().startPlanes)) {
    }
    while (!place(Tile::Target, 1)) {
    }
    if (puzzle.hasLinks())
        linkAtRandom(map, dice);
    return {&puzzle, map};
}

std::span<const Puzzle* const> mapPuzzles()
{
    return {allPuzzles().begin(), std::ranges::find_if(allPuzzles(), &Puzzle::isMapless)};
}

std::span<const Puzzle* const> firstPuzzles()
{
    return allPuzzles().first(3);
}

bool replays(const Route& route, const Level& level)
{
    const std::shared_ptr<const Puzzle> puzzle = level.puzzle->on(level.map);
    State state = route.states.front();
    if (std::ranges::count(puzzle->startsOf(level.map), state) == 0)
        return false;
    for (const Move move : route.moves) {
        const Step step = puzzle->step(level.map, state, move);
        if (!step.isLegal() || std::ranges::count(puzzle->moves(), move) == 0)
            return false;
        state = step.to;
    }
    return puzzle->isGoal(level.map, state);
}

int costOf(const std::optional<Route>& route, const Level& level)
{
    return route ? costOfRoute(*level.puzzle, level.map, *route) : -1;
}

void forRandomLevels(int count, const std::function<void(const Level&)>& check, int maxSide,
                     std::span<const Puzzle* const> puzzles)
{
    for (const Puzzle* puzzle : puzzles) {
        Dice dice(1180);
        for (int i = 0; i < count; ++i) {
            const Level level = randomLevel(*puzzle, dice, maxSide);
            check(level);
            if (QTest::currentTestFailed())
                return qWarning("On this map:\n%s", textOf({&level, 1}, Format::Gridwave).c_str());
        }
    }
}

} // namespace gridwave::testing

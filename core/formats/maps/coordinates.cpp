#include "core/formats/maps/coordinates.h"

#include "core/formats/maps/ends.h"

namespace gridwave {
namespace {

void addMapsWithEnds(std::vector<Map>& maps, const Map& map, const FoundMap& found,
                     bool isColumnFirst)
{
    const std::array<int, 4>& numbers = found.ends->numbers;
    const int scale = found.grid.layout == Layout::ThinWalls ? 2 : 1; // They count rooms.
    for (const int base : {0, 1}) {
        const auto cellAt = [&](std::size_t first) {
            const auto index = [&](std::size_t which) {
                return (numbers[which] - base + 1) * scale - 1;
            };
            return isColumnFirst ? Cell{index(first + 1), index(first)}
                                 : Cell{index(first), index(first + 1)};
        };
        const auto isFloor = [&](Cell cell) {
            return map.at(cell) == Tile::Floor || isEnd(map.at(cell));
        };
        if (!isFloor(cellAt(0)) || !isFloor(cellAt(2)) || cellAt(0) == cellAt(2))
            continue;
        Map marked = map;
        moveEnd(marked, Tile::Start, cellAt(0));
        moveEnd(marked, Tile::Target, cellAt(2));
        if (std::ranges::find(maps, marked) == maps.end())
            maps.push_back(std::move(marked));
    }
}

} // namespace

std::vector<Map> mapsWithEnds(const Map& map, const FoundMap& found)
{
    std::vector<Map> maps;
    addMapsWithEnds(maps, map, found, false);
    // Who writes a size with the rows first does the same with a cell.
    const bool hasRowsFirst = found.size && !found.size->isSwapped && found.size->columns > 0
        && found.size->rows != found.size->columns;
    if (maps.empty() || !hasRowsFirst)
        addMapsWithEnds(maps, map, found, true);
    return maps;
}

bool marksBothEnds(const Grid& grid, const Meaning& meaning)
{
    std::string present = grid.symbolCounts().symbols();
    std::erase_if(present, [&](char code) { return isOneOf(code, meaning.guessed); });
    return !meaning.dialect.symbolsFor(Tile::Start, present).empty()
        && !meaning.dialect.symbolsFor(Tile::Target, present).empty();
}

bool agreesWithMarks(const FoundMap& found)
{
    if (!found.ends)
        return true;
    const Map map = found.ways.front().mapIn(found.meaning.dialect);
    const std::vector<Map> maps = mapsWithEnds(map, found);
    return std::ranges::find(maps, map) != maps.end();
}

} // namespace gridwave

#include "core/puzzles/puzzle.h"

namespace gridwave {

char Puzzle::symbolOf(Tile tile) const
{
    return indexOf(tile) < maxTileCount ? facts_.alphabets.front()[indexOf(tile)].front()
                                        : furtherSymbols().at(indexOf(tile) - maxTileCount);
}

Tile Puzzle::quarterTurnOf(Tile tile) const
{
    return indexOf(tile) < maxTileCount ? facts_.quarterTurns[indexOf(tile)] : tile;
}

std::size_t Puzzle::legalStepsFrom(const Map& map, State from, std::span<State> room) const
{
    std::size_t count = 0;
    for (const Move move : moves()) {
        if (const Step next = step(map, from, move); next.isLegal())
            room[count++] = next.to;
    }
    return count;
}

int Puzzle::longestMove() const
{
    int longest = 2; // A block's roll, or a stair's crossing.
    for (const Move move : moves())
        longest =
            std::max({longest, std::abs(offsetOf(move).row), std::abs(offsetOf(move).column)});
    return longest;
}

Area Puzzle::footprint(State state) const
{
    return Area::between(state.cell,
                         state.cell + facts_.reach[static_cast<std::size_t>(poseOf(state))]);
}

std::vector<Area> Puzzle::footprints(State state) const
{
    std::vector areas{footprint(state)};
    if (const std::optional<Cell> second = secondCellOf(state))
        areas.push_back(Area::between(*second, *second));
    return areas;
}

std::vector<Cell> Puzzle::cellsUnder(State state) const
{
    std::vector<Cell> cells;
    for (const Area area : footprints(state))
        forEachCell(area, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::optional<State> Puzzle::startOf(const Map& map) const
{
    constexpr std::size_t moreThanAnyStartCovers = 16;
    const std::vector<Cell> marked = map.find(Tile::Start, moreThanAnyStartCovers);
    if (hasManyEnds() && !marked.empty())
        return State{marked.front()};
    for (int plane = 0; plane < facts_.startPlanes && !marked.empty(); ++plane) {
        const State candidate{marked.front(), plane};
        if (cellsUnder(candidate) == marked)
            return candidate;
    }
    return std::nullopt;
}

std::vector<State> Puzzle::startsOf(const Map& map) const
{
    std::vector<State> starts;
    if (hasManyEnds()) {
        for (const Cell cell : map.find(Tile::Start, std::numeric_limits<std::size_t>::max()))
            starts.push_back({cell});
    } else if (const std::optional<State> start = startOf(map)) {
        starts.push_back(*start);
    }
    return starts;
}

} // namespace gridwave

#include "core/puzzles/puzzle.h"

namespace gridwave {

Area Puzzle::footprint(State state) const
{
    return Area::between(state.cell,
                         state.cell + facts_.reach[static_cast<std::size_t>(state.plane)]);
}

std::vector<Cell> Puzzle::cellsUnder(State state) const
{
    std::vector<Cell> cells;
    forEachCell(footprint(state), [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::optional<State> Puzzle::startOf(const Map& map) const
{
    constexpr std::size_t moreThanAnyStartCovers = 16;
    const std::vector<Cell> marked = map.find(Tile::Start, moreThanAnyStartCovers);
    for (int plane = 0; plane < facts_.startPlanes && !marked.empty(); ++plane) {
        const State candidate{marked.front(), plane};
        if (cellsUnder(candidate) == marked)
            return candidate;
    }
    return std::nullopt;
}

} // namespace gridwave

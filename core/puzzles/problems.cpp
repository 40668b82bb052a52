#include "core/puzzles/problems.h"

namespace gridwave {
namespace {

/// Enough to mark on a board without listing a whole map that has gone wrong.
constexpr std::size_t maxCellsListed = 1000;

} // namespace

std::vector<Problem> unfinishedParts(const Puzzle& puzzle, const Map& map)
{
    std::vector<Problem> problems;
    if (!puzzle.startOf(map)) {
        const std::vector<Cell> starts = map.find(Tile::Start, maxCellsListed);
        problems.push_back(
            {starts.empty() ? Problem::Kind::NoStart : Problem::Kind::ManyStarts, starts});
    }
    const std::vector<Cell> targets = map.find(Tile::Target, maxCellsListed);
    if (targets.size() != 1)
        problems.push_back(
            {targets.empty() ? Problem::Kind::NoTarget : Problem::Kind::ManyTargets, targets});
    return problems;
}

std::vector<Problem> judgeObjections(const Puzzle& puzzle, const Map& map)
{
    std::vector<Problem> problems;
    std::vector<Cell> cells;
    forEachCell(map.area(), [&](Cell cell) {
        const bool isOwnTile = indexOf(map.at(cell)) >= commonTileCount;
        if (isOwnTile && cells.size() < maxCellsListed && puzzle.breaksPromise(map, cell))
            cells.push_back(cell);
    });
    if (!cells.empty())
        problems.push_back({Problem::Kind::BrokenPromise, cells});

    const Area judged = judgedArea(puzzle, map);
    if (std::max(judged.rows, judged.columns) > puzzle.facts().judge.maxSide)
        problems.push_back({Problem::Kind::TooLargeForJudge});
    return problems;
}

Area judgedArea(const Puzzle& puzzle, const Map& map)
{
    if (!puzzle.facts().judge.hasBorder)
        return map.area();
    const Area ringed = usedArea(map).grownBy(1);
    return Area::between(
        {std::min(0, ringed.top), std::min(0, ringed.left)},
        {std::max(map.rows(), ringed.bottom()) - 1, std::max(map.columns(), ringed.right()) - 1});
}

} // namespace gridwave

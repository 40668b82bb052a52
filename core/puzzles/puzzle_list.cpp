#include "core/puzzles/puzzle_list.h"

#include "core/puzzles/block.h"
#include "core/puzzles/maze.h"
#include "core/puzzles/stairs.h"

namespace gridwave {
namespace {

template <Rules R>
const Puzzle* puzzleOf()
{
    static const PuzzleOf<R> puzzle;
    return &puzzle;
}

} // namespace

std::span<const Puzzle* const> allPuzzles()
{
    static const std::array puzzles{
        puzzleOf<BlockRules>(),
        puzzleOf<StairsRules>(),
        puzzleOf<MazeRules>(),
    };
    return puzzles;
}

std::vector<std::string> puzzleNames()
{
    std::vector<std::string> names;
    for (const Puzzle* puzzle : allPuzzles())
        names.emplace_back(puzzle->name());
    return names;
}

const Puzzle* findPuzzle(std::string_view name)
{
    const auto puzzles = allPuzzles();
    const auto found = std::ranges::find(puzzles, name, &Puzzle::name);
    return found == puzzles.end() ? nullptr : *found;
}

} // namespace gridwave

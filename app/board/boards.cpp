#include "app/board/boards.h"

namespace gridwave {

namespace {

/// `wanted` come first, and the rest of the room goes to the page of `all` that has the first of
/// them.
Boards boardsAmong(const std::vector<int>& all, std::vector<int> wanted, int most,
                   const Puzzle& puzzle)
{
    const auto page =
        all.begin() + (std::ranges::find(all, wanted.front()) - all.begin()) / most * most;
    wanted.insert(wanted.end(), page, page + std::min<std::ptrdiff_t>(most, all.end() - page));
    wanted.insert(wanted.end(), std::reverse_iterator(page), all.rend());
    std::vector<int> kept;
    for (auto memory = wanted.begin(); memory != wanted.end() && std::ssize(kept) < most;
         ++memory) {
        if (std::ranges::count(kept, *memory) == 0)
            kept.push_back(*memory);
    }
    std::ranges::sort(kept, {},
                      [&](int memory) { return std::ranges::find(all, memory) - all.begin(); });

    Boards boards{{}, 0, std::max(0, static_cast<int>(all.size()) - most)};
    for (const int memory : kept) {
        for (int pose = 0; pose < puzzle.poseCount(); ++pose)
            boards.planes.push_back(puzzle.planeOf(pose, memory));
    }
    boards.places = boards.count();
    return boards;
}

} // namespace

Boards Boards::of(const Frame& frame, int mostMemories)
{
    const Puzzle& puzzle = frame.puzzle();
    std::vector wanted{frame.memoryShown(), puzzle.memoryOf(frame.lastTaken())};
    for (const Attempt& attempt : frame.attempts())
        wanted.push_back(puzzle.memoryOf(attempt.step.to));
    Boards boards = boardsAmong(frame.memoriesReached(), wanted, mostMemories, puzzle);
    boards.places =
        std::max(boards.places,
                 std::min(frame.analysis().memoriesUntilGoal(), mostMemories) * puzzle.poseCount());
    return boards;
}

Boards Boards::of(const Puzzle& puzzle, const Route* route, int movesMade, int mostMemories)
{
    if (!route || puzzle.memoryCount() == 1)
        return boardsAmong({0}, {0}, mostMemories, puzzle);
    std::vector<int> all;
    for (const State state : route->states) {
        if (std::ranges::count(all, puzzle.memoryOf(state)) == 0)
            all.push_back(puzzle.memoryOf(state));
    }
    const auto memoryAfter = [&](int moves) {
        return puzzle.memoryOf(
            route->states[static_cast<std::size_t>(std::clamp(moves, 0, route->length()))]);
    };
    return boardsAmong(all, {memoryAfter(movesMade), memoryAfter(movesMade - 1)}, mostMemories,
                       puzzle);
}

std::optional<int> Boards::placeOf(int plane) const
{
    const auto found = std::ranges::find(planes, plane);
    return found == planes.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - planes.begin()));
}

} // namespace gridwave

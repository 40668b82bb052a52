#include "core/puzzles/route.h"

namespace gridwave {

std::string Route::letters() const
{
    std::string letters(moves.size(), ' ');
    std::ranges::transform(moves, letters.begin(), letterOf);
    return letters;
}

Route routeAlong(const Puzzle& puzzle, const Map& map, std::vector<State> path)
{
    std::vector<Move> moves;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto leadsOn = [&](Move move) {
            return puzzle.step(map, path[i - 1], move) == Step{path[i]};
        };
        moves.push_back(*std::ranges::find_if(puzzle.moves(), leadsOn));
    }
    return {std::move(path), std::move(moves)};
}

std::optional<Route> shortestRoute(const Puzzle& puzzle, const Map& map, State from,
                                   const IsCancelled& isCancelled)
{
    const std::optional<Trace> trace = puzzle.search(map, from, Extent::ToTarget, isCancelled);
    if (!trace || !trace->goal())
        return std::nullopt;
    return routeAlong(puzzle, map, trace->pathTo(*trace->goal()));
}

std::string answerLine(std::optional<int> moves)
{
    return moves ? std::to_string(*moves) : "Impossible";
}

} // namespace gridwave

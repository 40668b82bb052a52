#include "core/puzzles/route.h"

#include "core/puzzles/mapless.h"

namespace gridwave {

void Route::add(const Puzzle& puzzle, Move move, State to)
{
    moves.push_back(move);
    states.push_back(to);
    if (isOwn(move))
        ownLetters.try_emplace(move, puzzle.lettersOf(move));
    couldLeap = couldLeap || (isOwn(move) && puzzle.isMapless());
}

std::string Route::letters() const
{
    const bool needsCommas = couldLeap || std::ranges::any_of(moves, isLeap)
        || std::ranges::any_of(ownLetters, [](const auto& own) { return own.second.size() > 1; });
    std::string letters;
    for (const Move move : moves) {
        letters += needsCommas && !letters.empty() ? "," : "";
        letters += isOwn(move) ? ownLetters.at(move) : lettersOf(move);
    }
    return letters;
}

Route routeAlong(const Puzzle& puzzle, const Map& map, const std::vector<State>& path)
{
    const std::shared_ptr<const Puzzle> rules = puzzle.on(map);
    Route route{{}, {}, std::ranges::any_of(rules->moves(), isLeap)};
    for (const State to : path) {
        if (route.states.empty()) {
            route.states.push_back(to);
            continue;
        }
        route.add(*rules, moveFromTo(*rules, map, route.states.back(), to).value(), to);
    }
    return route;
}

int costOfRoute(const Puzzle& puzzle, const Map& map, const Route& route)
{
    if (!puzzle.hasCosts())
        return route.length();
    int cost = 0;
    for (std::size_t i = 1; i < route.states.size(); ++i)
        cost += puzzle.costOf(map, route.states[i - 1], route.states[i]);
    return cost;
}

std::string answerLine(std::optional<int> moves)
{
    return moves ? std::to_string(*moves) : "Impossible";
}

} // namespace gridwave

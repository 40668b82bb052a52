#include "core/formats/problems/judge_answer.h"

#include "core/formats/problems/case_writer.h"
#include "core/formats/text/line.h"
#include "core/puzzles/cheapest_first.h"
#include "core/puzzles/map_faults.h"
#include "core/puzzles/mapless.h"
#include "core/wave/least_cost.h"

#include <charconv>
#include <iterator>
#include <sstream>

namespace gridwave {

namespace {

void fillPlace(std::string& line, std::string_view place, const std::function<std::string()>& value)
{
    for (auto at = line.find(place); at != std::string::npos; at = line.find(place, at + 1))
        line =
            line == place ? value() : line.replace(at, place.size(), value()); // A table is large.
}

bool isForEachCell(const std::string& line)
{
    return line.find("{row}") != std::string::npos || line.find("{column}") != std::string::npos;
}

bool asksForRoute(const Problem& problem)
{
    return problem.answerHas("{moves}") || problem.answerHas("{move}")
        || problem.answerHas("{states}") || std::ranges::any_of(problem.answer, isForEachCell);
}

std::string tableOf(const Level& level, const Problem& problem)
{
    const Map& map = level.map;
    const std::vector<int> distances = distancesOn(*level.puzzle->on(map), map).inReadingOrder;
    const std::size_t widest =
        std::max(problem.unreached.size(), std::to_string(std::ranges::max(distances)).size());
    std::string table(distances.size() * (widest + 1), ' ');
    char* end = table.data();
    for (int column = 0; const int distance : distances) {
        end = distance < 0 ? std::ranges::copy(problem.unreached, end).out
                           : std::to_chars(end, end + widest, distance).ptr;
        column = column + 1 == map.columns() ? 0 : column + 1;
        *end++ = column == 0 ? '\n' : ' ';
    }
    table.resize(static_cast<std::size_t>(end - table.data()) - 1);
    return table;
}

std::string statesAlong(const Route& route, const Level& level)
{
    std::string names;
    for (const State state : route.states)
        names += (names.empty() ? "" : " ") + rulesOn(level.map).nameOf(state);
    return names;
}

std::string lineForEachMove(const std::string& line, const Route& route, const Level& level,
                            const Problem& problem)
{
    const MaplessRules& rules = rulesOn(level.map);
    std::string text;
    for (const Move move : route.moves) {
        const auto place = static_cast<std::size_t>(std::ranges::find(rules.allMoves(), move)
                                                    - rules.allMoves().begin());
        std::string own = line;
        fillPlace(own, "{move}", [&] {
            return place < problem.moveNames.size() ? problem.moveNames[place]
                                                    : rules.wordFor(move);
        });
        text.append(own) += '\n';
    }
    return text;
}

/// `route` is needed only if the answer asks for it.
std::string answerText(std::optional<int> found, const Route* route, const Level& level,
                       const Problem& problem, int caseNumber)
{
    const std::optional<int> cost = withinLimitOf(level, problem, found);
    const bool isAlways = !problem.noRoute && problem.answerHas("{table}")
        && !problem.answerHas("{cost") && !asksForRoute(problem);
    std::string text;
    for (std::string line : cost || isAlways
             ? problem.answer
             : std::vector{problem.noRoute.value_or(answerLine(std::nullopt))}) {
        fillPlace(line, "{case}", [&] { return std::to_string(caseNumber); });
        fillPlace(line, "{cost}", [&] { return std::to_string(cost.value()); });
        fillPlace(line, "{cost+1}", [&] { return std::to_string(cost.value() + 1); });
        fillPlace(line, "{moves}", [&] { return route->letters(); });
        fillPlace(line, "{table}", [&] { return tableOf(level, problem); });
        if (line.find("{move}") != std::string::npos) {
            text += lineForEachMove(line, *route, level, problem);
            continue;
        }
        fillPlace(line, "{states}", [&] { return statesAlong(*route, level); });
        if (!isForEachCell(line)) {
            text.empty() ? text.swap(line) : void(text.append(line)); // A table is large.
            text += '\n';
            continue;
        }
        for (const State state : route->states) {
            std::string own = line;
            fillPlace(own, "{row}",
                      [&] { return std::to_string(state.cell.row + problem.origin); });
            fillPlace(own, "{column}",
                      [&] { return std::to_string(state.cell.column + problem.origin); });
            text.append(own) += '\n';
        }
    }
    if (!text.empty())
        text.pop_back();
    return text;
}

/// With no start, a spread is done only if it has nowhere to go.
std::optional<int> costWithoutEnds(const Map& map)
{
    bool isAllWall = true;
    forEachCell(map.area(),
                [&](Cell cell) { isAllWall = isAllWall && map.at(cell) == Tile::Blocked; });
    return isAllWall && map.settings().goal == MapSettings::Goal::Everywhere ? std::optional(0)
                                                                             : std::nullopt;
}

/// The words that stand before the first place of this kind in an answer.
std::size_t wordsBefore(std::string_view place, const Problem& problem)
{
    std::size_t count = 0;
    for (const std::string& line : problem.answer) {
        if (place == "{row}" && isForEachCell(line))
            break;
        for (const std::string& word : wordsOf(line)) {
            if (word.find(place) != std::string::npos)
                return count;
            ++count;
        }
    }
    return count;
}

std::vector<int> numbersAmong(std::span<const std::string> words)
{
    std::string digits;
    for (const std::string& word : words)
        digits.append(word) += ' ';
    std::ranges::replace_if(
        digits, [](char c) { return c < '0' || c > '9'; }, ' ');
    std::vector<int> numbers;
    for (const std::string& word : wordsOf(digits))
        numbers.push_back(numberIn(word).value_or(0));
    return numbers;
}

/// Follows a program's route for as long as `isNext` accepts one of the legal moves.
std::optional<Route> routeFollowing(State start, const SearchTask& task,
                                    const std::function<bool(Move, State)>& isNext)
{
    Route route{{start}, {}, std::ranges::any_of(task.puzzle.moves(), isLeap)};
    while (!task.puzzle.isGoal(task.map, route.states.back())) {
        const auto move = std::ranges::find_if(task.puzzle.moves(), [&](Move any) {
            const Step step = task.puzzle.step(task.map, route.states.back(), any);
            return step.isLegal() && isNext(any, step.to);
        });
        if (move == task.puzzle.moves().end())
            return std::nullopt;
        route.add(task.puzzle, *move, task.puzzle.step(task.map, route.states.back(), *move).to);
    }
    return route;
}

std::optional<Route> routeSpeltIn(std::string_view letters, State start, const SearchTask& task)
{
    const bool hasCommas = letters.find(',') != std::string_view::npos
        || std::ranges::any_of(task.puzzle.moves(), isLeap);
    return routeFollowing(start, task, [&](Move move, State /*to*/) {
        const std::size_t length = hasCommas ? std::min(letters.find(','), letters.size()) : 1;
        if (letters.substr(0, length) != task.puzzle.lettersOf(move))
            return false;
        letters.remove_prefix(std::min(length + (hasCommas ? 1 : 0), letters.size()));
        return true;
    });
}

std::optional<Route> routeListedIn(std::span<const int> numbers, State start,
                                   const SearchTask& task, const Problem& problem)
{
    const std::string& line = *std::ranges::find_if(problem.answer, isForEachCell);
    const std::size_t row = line.find("{row}") < line.find("{column}") ? 0 : 1;
    std::size_t place = 2;
    return routeFollowing(start, task, [&](Move /*move*/, State to) {
        const bool isNext = place + 1 < numbers.size()
            && to.cell
                == Cell{numbers[place + row] - problem.origin,
                        numbers[place + 1 - row] - problem.origin};
        place += isNext ? 2 : 0;
        return isNext;
    });
}

/// What the answer would be with the program's own route, for each start from which that is a best
/// one.
std::vector<std::string> answersWithRouteIn(std::span<const std::string> words, const Level& level,
                                            const Problem& problem, int caseNumber)
{
    const bool isSpelt = problem.answerHas("{moves}");
    const std::size_t first = wordsBefore(isSpelt ? "{moves}" : "{row}", problem);
    if (first >= words.size() || level.puzzle->isMapless()
        || !unfinishedParts(*level.puzzle, level.map).empty())
        return {};
    const SearchTask task{*level.puzzle, level.map, level.puzzle->startsOf(level.map)};
    const std::vector<int> numbers =
        isSpelt ? std::vector<int>() : numbersAmong(words.subspan(first));
    std::vector<std::string> answers;
    for (const State start : task.starts) {
        const std::optional<Route> route = isSpelt ? routeSpeltIn(words[first], start, task)
                                                   : routeListedIn(numbers, start, task, problem);
        if (route && costOfRoute(task.puzzle, task.map, *route) == leastCost(task))
            answers.push_back(answerAlong(route, level, problem, caseNumber));
    }
    return answers;
}

} // namespace

std::vector<std::string> wordsOf(const std::string& text)
{
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<int> withinLimitOf(const Level& level, const Problem& problem,
                                 std::optional<int> cost)
{
    const std::optional<int> limit =
        problem.below.empty() ? std::nullopt : notedNumber(level, problem.below);
    return limit && cost >= limit ? std::nullopt : cost;
}

std::string answerAlong(const std::optional<Route>& route, const Level& level,
                        const Problem& problem, int caseNumber)
{
    return answerText(route ? std::optional(costOfRoute(*level.puzzle, level.map, *route))
                            : std::nullopt,
                      route ? &*route : nullptr, level, problem, caseNumber);
}

std::string expectedAnswer(const Level& level, const Problem& problem, int caseNumber)
{
    static const Route nowhere;
    if (!unfinishedParts(*level.puzzle, level.map).empty())
        return answerText(costWithoutEnds(level.map), &nowhere, level, problem, caseNumber);
    const SearchTask task{*level.puzzle, level.map, level.puzzle->startsOf(level.map)};
    if (asksForRoute(problem))
        return answerAlong(bestRoute(task), level, problem, caseNumber);
    const bool needsCost =
        problem.noRoute || problem.answerHas("{cost") || !problem.answerHas("{table}");
    return answerText(needsCost ? leastCost(task) : std::nullopt, &nowhere, level, problem,
                      caseNumber);
}

std::string outputOf(std::span<const Level> levels, const Problem& problem)
{
    std::string text;
    for (int number = 1; const Level& level : levels)
        text += expectedAnswer(asSent(level, problem), problem, number++) + '\n';
    return text;
}

Reply replyIn(std::span<const std::string> words, const Level& level, const Problem& problem,
              int caseNumber)
{
    const auto lengthIfThere = [&](const std::string& answer) {
        const std::vector<std::string> wanted = wordsOf(answer);
        const bool isThere =
            wanted.size() <= words.size() && std::ranges::equal(wanted, words.first(wanted.size()));
        return isThere ? wanted.size() : 0;
    };
    std::vector<std::string> right = asksForRoute(problem)
        ? answersWithRouteIn(words, level, problem, caseNumber)
        : std::vector<std::string>();
    right.push_back(expectedAnswer(level, problem, caseNumber));
    for (const std::string& answer : right) {
        if (const std::size_t length = lengthIfThere(answer); length > 0)
            return {length, true};
    }
    if (problem.cases == Problem::Cases::One)
        return {words.size(), false};
    const std::size_t ofNoRoute =
        problem.noRoute ? lengthIfThere(answerAlong(std::nullopt, level, problem, caseNumber)) : 0;
    return {ofNoRoute > 0
                ? ofNoRoute
                : std::min(words.size(), std::max<std::size_t>(1, wordsBefore("{}", problem))),
            false};
}

bool statesCost(const Problem& problem)
{
    return problem.answerHas("{cost") || asksForRoute(problem);
}

std::optional<int> costStatedIn(std::span<const std::string> words, const Problem& problem)
{
    const auto from = [&](std::string_view place) {
        return words.subspan(std::min(words.size(), wordsBefore(place, problem)));
    };
    const auto noRoute = wordsOf(problem.noRoute.value_or(""));
    if (std::ranges::equal(words, noRoute))
        return std::nullopt;
    if (problem.answerHas("{cost")) {
        const std::optional<int> number =
            from("{cost").empty() ? std::nullopt : numberIn(from("{cost").front());
        return number && problem.answerHas("{cost+1}") ? *number - 1 : number;
    }
    if (problem.answerHas("{moves}")) {
        const std::string letters = from("{moves}").empty() ? "" : from("{moves}").front();
        const auto commas = static_cast<int>(std::ranges::count(letters, ','));
        return commas > 0 ? commas + 1 : static_cast<int>(letters.size());
    }
    const auto cells = static_cast<int>(numbersAmong(from("{row}")).size() / 2);
    return cells > 0 ? std::optional(cells - 1) : std::nullopt;
}

} // namespace gridwave

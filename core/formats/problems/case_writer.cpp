#include "core/formats/problems/case_writer.h"

#include "core/formats/problems/mapless_cases.h"
#include "core/puzzles/map_faults.h"
#include "core/wave/fewest_moves.h"

#include <bit>
#include <limits>
#include <set>
#include <utility>

namespace gridwave {

namespace {

std::vector<Cell> allCellsOf(Tile tile, const Map& map)
{
    return map.find(tile, std::numeric_limits<std::size_t>::max());
}

bool startsOnTarget(const Map& map)
{
    return std::ranges::count(map.covered(), Tile::Target, &Covered::tile) > 0;
}

/// An end that is given by numbers or by a corner, or that the goal does not need, is written as
/// floor.
std::optional<char> symbolWrittenFor(Tile tile, const Problem& problem)
{
    if (problem.grid == Problem::Grid::None)
        return tile == Tile::Floor || isEnd(tile) ? std::optional('.') : std::nullopt;
    const std::optional<char> symbol = problem.symbolOf(tile);
    return !symbol && isEnd(tile) ? problem.symbolOf(Tile::Floor) : symbol;
}

bool hasOnlyItsTiles(const Level& level, const Problem& problem)
{
    // An end that has a symbol hides what it lies on, and so does any other thing.
    const auto isHidden = [&](Covered one) {
        return problem.symbolOf(level.map.at(one.cell))
            || level.map.belowEnds(one.cell) != level.map.groundAt(one.cell)
            || (level.map.has(one.cell, Tile::Target) && problem.symbolOf(Tile::Target));
    };
    if (std::ranges::any_of(level.map.covered(), isHidden))
        return false;
    for (int number = 0; number < level.puzzle->tileCount(); ++number) {
        const auto tile = static_cast<Tile>(number);
        if (!symbolWrittenFor(tile, problem) && !level.map.find(tile, 1).empty())
            return false;
    }
    return true;
}

bool hasItsEnds(const Level& level, const Problem& problem)
{
    const Map& map = level.map;
    const std::vector<Cell> starts = map.find(Tile::Start, 2);
    const std::vector<Cell> targets = map.find(Tile::Target, 2);
    if (problem.endsInCorners) {
        const Cell last{map.rows() - 1, map.columns() - 1};
        const auto isAt = [&](const std::vector<Cell>& cells, Cell corner) {
            return cells == std::vector{corner}
            || (cells.empty() && map.at(corner) == Tile::Blocked);
        };
        return isAt(starts, {}) && isAt(targets, last);
    }
    if (problem.hasManyStarts && problem.settings.goal == MapSettings::Goal::Everywhere)
        return true;
    return unfinishedParts(*level.puzzle, map).empty()
        && (!level.puzzle->hasManyEnds()
            || ((starts.size() == 1 || problem.hasManyStarts)
                && (targets.size() <= 1 || problem.hasManyTargets)));
}

/// The first letters, each with one key and one door.
bool hasKeysInPairs(const Level& level)
{
    std::set<std::pair<int, bool>> found;
    for (int number = 0; number < level.puzzle->tileCount(); ++number) {
        const TileKind& kind = level.puzzle->kindOf(static_cast<Tile>(number));
        const std::size_t count =
            kind.gives + kind.needs == 0 ? 0 : level.map.find(static_cast<Tile>(number), 2).size();
        if (count > 1)
            return false;
        if (count == 1)
            found.emplace(kind.gives + kind.needs, kind.gives == 0);
    }
    return !found.empty()
        && std::cmp_equal(found.size(),
                          2 * std::bit_width(static_cast<unsigned>(found.rbegin()->first)));
}

/// A second route must join the first somewhere, from a state that is just as far from the start.
bool hasOneShortestRoute(const Level& level)
{
    const std::shared_ptr<const Puzzle> puzzle = level.puzzle->on(level.map);
    const Trace trace =
        puzzle->search(level.map, puzzle->startOf(level.map).value(), Extent::ToTarget, {}).value();
    const std::vector<State> path = trace.pathTo(trace.goal().value());
    std::size_t waysIn = 0;
    for (Rank rank = 0; rank < trace.layerStart(static_cast<int>(path.size()) - 1); ++rank) {
        const State next = path[static_cast<std::size_t>(trace.depthOf(rank)) + 1];
        for (const Move move : puzzle->moves())
            waysIn += puzzle->step(level.map, trace.stateAt(rank), move) == Step{next} ? 1U : 0U;
    }
    return waysIn == path.size() - 1;
}

bool keepsPromises(const Level& level, const Problem& problem)
{
    const std::vector<MapFault> objections = judgeObjections(*level.puzzle, level.map);
    if (std::ranges::count(objections, MapFault::Kind::BrokenPromise, &MapFault::kind) > 0
        || (problem.promisesTwoEnds && startsOnTarget(level.map))
        || (problem.promisesKeyPairs && !hasKeysInPairs(level)))
        return false;
    if (!problem.promisesRoute && !problem.promisesOneRoute)
        return true;
    if (!unfinishedParts(*level.puzzle, level.map).empty() || !answerOf(level))
        return !problem.promisesRoute;
    return !problem.promisesOneRoute || hasOneShortestRoute(level);
}

int valueOf(const std::string& name, const Level& level, const Problem& problem)
{
    const Map& map = level.map;
    if (!isNumberOfMap(name)) // Without a note, a limit is one that no route comes near.
        return notedNumber(level, name).value_or(1'000'000);
    if (name.find('-') == std::string::npos)
        return name == "columns" ? map.columns() : map.rows();
    const bool isStart = name.starts_with("start");
    const std::vector<Cell> cells = allCellsOf(isStart ? Tile::Start : Tile::Target, map);
    const Cell cell = cells.empty() ? allCellsOf(Tile::Start, map).front() : cells.front();
    return problem.origin + (name.ends_with("row") ? cell.row : cell.column);
}

std::string numbersText(const std::vector<Problem::Numbers>& lines, const Level& level,
                        const Problem& problem)
{
    std::string text;
    for (const Problem::Numbers& line : lines) {
        for (const std::string& name : line)
            text += std::to_string(valueOf(name, level, problem))
                + (&name == &line.back() ? '\n' : ' ');
    }
    return text;
}

std::string gridText(const Map& map, const Problem& problem)
{
    /// What stands before the grid, between cells, between rows, and after it.
    using Signs = std::array<std::string_view, 4>;
    constexpr std::array<Signs, 5> signsOfGrids{{{},
                                                 {"", "", "\n", "\n"},
                                                 {"", " ", "\n", "\n"},
                                                 {"[[", ",", "],[", "]]\n"},
                                                 {"[\"", "", "\",\"", "\"]\n"}}};
    const Signs& signs = signsOfGrids.at(static_cast<std::size_t>(problem.grid));
    std::array<char, 256> symbols{};
    for (std::size_t tile = 0; tile < symbols.size(); ++tile)
        symbols[tile] = symbolWrittenFor(static_cast<Tile>(tile), problem).value_or('?');
    std::string text(signs[0]);
    forEachCell(problem.grid == Problem::Grid::None ? Area() : map.area(), [&](Cell cell) {
        if (cell != Cell{})
            text += signs[cell.column > 0 ? 1 : 2];
        text += symbols[indexOf(map.belowEnds(cell) == Tile::Floor ? map.at(cell)
                                                                   : map.belowEnds(cell))];
    });
    return text.append(signs[3]);
}

} // namespace

bool hasItsRules(const Level& level, const Problem& problem)
{
    if (level.puzzle->isMapless() || problem.puzzle->isMapless())
        return level.puzzle->name() == problem.puzzle->name();
    return (level.puzzle->name() == problem.puzzle->name()
            || (level.puzzle->isOfCellsAlone() && problem.puzzle->isOfCellsAlone()))
        && level.map.settings() == problem.settings;
}

Level asSent(Level level, const Problem& problem)
{
    if (level.puzzle->isMapless())
        return level;
    const Area ringed = usedArea(level.map).grownBy(1);
    const Area area = Area::between({std::min(0, ringed.top), std::min(0, ringed.left)},
                                    {std::max(level.map.rows(), ringed.bottom()) - 1,
                                     std::max(level.map.columns(), ringed.right()) - 1});
    if (problem.promisesBorder && std::max(area.rows, area.columns) <= maxMapSide)
        level.map = reframed(level.map, area, Tile::Blocked);
    return level;
}

std::optional<Misfit> misfitOf(const Level& given, const Problem& problem)
{
    if (problem.puzzle->isMapless())
        return maplessCaseOf(given, problem) ? std::nullopt : std::optional(Misfit::Rules);
    const Level level = asSent(given, problem);
    const int shorter = std::min(level.map.rows(), level.map.columns());
    const int longer = std::max(level.map.rows(), level.map.columns());
    const bool isInRange = shorter >= problem.leastSide && longer <= problem.mostSide;
    if (!hasItsRules(level, problem))
        return Misfit::Rules;
    if (!hasOnlyItsTiles(level, problem))
        return Misfit::Tiles;
    if (problem.isSquare() && (shorter != longer || (!isInRange && !problem.hasNumber("side"))))
        return Misfit::Shape;
    if (!hasItsEnds(level, problem))
        return Misfit::Ends;
    if (!isInRange)
        return Misfit::Size;
    const bool isLopsided = problem.promisesSquare && shorter != longer;
    return !isLopsided && keepsPromises(level, problem) ? std::nullopt
                                                        : std::optional(Misfit::Promise);
}

std::string inputOf(std::span<const Level> levels, const Problem& problem)
{
    std::string text =
        problem.cases == Problem::Cases::Counted ? std::to_string(levels.size()) + '\n' : "";
    for (const Level& given : levels) {
        const Level level = asSent(given, problem);
        if ((problem.cases == Problem::Cases::One || problem.promisesBlankLines)
            && &given != levels.data())
            text += '\n';
        if (problem.puzzle->isMapless()) {
            text += maplessCaseOf(level, problem).value();
            continue;
        }
        text += numbersText(problem.beforeGrid, level, problem);
        text += gridText(level.map, problem);
        text += numbersText(problem.afterGrid, level, problem);
    }
    if (problem.cases == Problem::Cases::UntilZeros) {
        for (const std::string& name : problem.beforeGrid.front())
            text += &name == &problem.beforeGrid.front().back() ? "0\n" : "0 ";
    }
    return text;
}

} // namespace gridwave

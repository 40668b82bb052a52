#include "tests/support/fuzzing.h"

#include "core/formats/problems/judge_answer.h"
#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "core/generate/dice.h"
#include "core/mistakes/watched_search.h"
#include "core/puzzles/route.h"

#include <QtGlobal>

#include <sstream>
#include <stdexcept>

namespace gridwave::testing {
namespace {

void require(bool condition)
{
    if (!condition)
        throw std::logic_error("A parser broke its promise.");
}

void requireKnownTiles(const std::vector<Level>& levels)
{
    for (const Level& level : levels) {
        require(!level.map.area().isEmpty());
        forEachCell(level.map.area(), [&](Cell cell) {
            require(static_cast<int>(level.map.at(cell)) < level.puzzle->tileCount());
        });
    }
}

/// As the window reads: whatever opens must survive saving in every format.
void readAndWrite(const std::string& text)
{
    const std::vector<Level> levels = readAll(text).levels;
    requireKnownTiles(levels);
    try {
        require(readAll(textOf(levels, Format::Gridwave)).levels == levels);
        for (const Format format : {Format::Judge, Format::MovingAi}) {
            const bool isRecognised =
                std::ranges::count(lossesOf(levels, format), Loss::PuzzleKind) == 0;
            if (const std::size_t kept = levelsKept(levels, format).size();
                kept > 0 && isRecognised)
                require(readAll(textOf(levels, format)).levels.size() == kept);
        }
    } catch (const ReadError&) {
        require(false);
    }
}

/// As the import dialog reads: its guesses are maps, and so is what it gets by confirming them.
void readAndGuess(const std::string& text)
{
    std::istringstream input(text);
    const Reading guessed = readAllWith({.guesses = true}, input);
    ReadOptions options{guessed.levels.front().puzzle};
    options.legend.blanks = static_cast<Blanks>(text.size() % 3);
    for (const SymbolUse& symbol : guessed.textStyle.symbols) {
        require(static_cast<int>(symbol.tile) < options.puzzle->tileCount());
        options.legend.entries.push_back({symbol.text, symbol.tile});
    }
    input = std::istringstream(text);
    requireKnownTiles(guessed.levels);
    requireKnownTiles(readAllWith(options, input).levels);
}

/// As the solver reads: whatever is accepted can be searched.
void solve(const std::string& text, const Legend& legend)
{
    std::istringstream input(text);
    LevelReader reader(input, {.legend = legend});
    while (const std::optional<Level> level = reader.next()) {
        if (level->map.settings().needsStart()) // Regions are counted without one.
            shortestRoute(*level->puzzle, level->map, level->puzzle->startOf(level->map).value());
    }
}

void readAndSolve(const std::string& text)
{
    solve(text, {});
}

void solveWithOptions(const std::string& text)
{
    solve(text,
          {{{"1#", text.size() % 2 == 0 ? Tile::Blocked : Tile::Floor}}, Cell{0, 0}, Cell{1, 1}});
}

void answerAll(const std::string& text, const std::shared_ptr<const Problem>& problem)
{
    std::istringstream input(text);
    LevelReader reader(input, {.problem = problem});
    while (const std::optional<Level> level = reader.next()) {
        if (level->puzzle == problem->puzzle && level->map.rows() * level->map.columns() < 1000)
            expectedAnswer(*level, *problem);
    }
}

void readAsProblem(const std::string& text)
{
    std::istringstream input(text);
    const std::shared_ptr<const Problem> problem = readProblem(input);
    answerAll(problem->sample, problem);
}

void readAsCases(const std::string& text)
{
    static const auto problems = [] {
        std::vector<std::shared_ptr<const Problem>> all;
        std::ranges::transform(shippedProblemNames(), std::back_inserter(all), shippedProblem);
        return all;
    }();
    answerAll(text, problems[text.size() % problems.size()]);
}

void readAsLog(const std::string& text)
{
    static const std::vector<Level> levels =
        readAll("gridwave 1\nmap maze 2 3\nS..\n.#T\nmap block 2 4\nX..O\n....\n").levels;
    if (const StudentLog log = StudentLog::of(text); !log.lines.empty())
        WatchedSearch::of("", levels[text.size() % levels.size()], log);
}

void mutate(std::string& text, std::span<const std::string> samples, Dice& dice)
{
    const auto placeIn = [&](const std::string& any) {
        return static_cast<std::size_t>(dice.between(0, static_cast<int>(any.size())));
    };
    const std::size_t place = placeIn(text);
    const auto length = static_cast<std::size_t>(dice.between(1, 12));
    const std::string other = dice.pick(samples);
    const std::array<std::string, 8> awkward{"0",    "-1", "4097", "99999999999",
                                             "\n\n", "\"", "\xFF", "…"};
    switch (dice.between(0, 4)) {
    case 0: text.erase(place, dice.chance(50) ? 1 : length); break;
    case 1: text.replace(place, 1, other.substr(placeIn(other), 1)); break;
    case 2: text.insert(place, other.substr(placeIn(other), length * length)); break;
    case 3: text.insert(place, text.substr(place, length)); break;
    default: text.insert(place, dice.pick(awkward));
    }
}

} // namespace

void parseEveryWay(const std::string& text)
{
    for (const auto read : {readAndWrite, readAndGuess, readAndSolve, solveWithOptions,
                            readAsProblem, readAsCases, readAsLog}) {
        try {
            read(text);
        } catch (const ReadError& error) {
            require(error.diagnostic().line >= 1 && error.diagnostic().column >= 1);
        }
    }
}

std::optional<std::string>
firstMutantThatThrows(std::span<const std::string> samples, int count,
                      const std::function<void(const std::string&)>& parse)
{
    Dice dice(static_cast<Seed>(qEnvironmentVariableIntValue("GRIDWAVE_SEED")));
    for (; count > 0; --count) {
        std::string text = dice.pick(samples);
        for (int slips = dice.between(1, 3); slips > 0; --slips)
            mutate(text, samples, dice);
        try {
            parse(text);
        } catch (const std::exception& error) {
            return error.what() + ("\n" + text);
        }
    }
    return std::nullopt;
}

} // namespace gridwave::testing

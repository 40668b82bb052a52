#include "core/formats/problems/case_writer.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "core/replay/analysis.h"
#include "core/wave/fewest_moves.h"
#include "tests/bench/bench.h"
#include "tests/support/maps.h"

#include <QTemporaryDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

namespace gridwave::bench {
namespace {

namespace fs = std::filesystem;

struct Run {
    double milliseconds;
    std::vector<std::string> output; ///< Its words.
};

using Levels = std::vector<Level>;

/// From starting the process to its end, with the file on its standard input.
Run timedRun(std::string program, std::string argument, const fs::path& input)
{
    const QTemporaryDir folder;
    const std::string output = folder.filePath("output").toStdString();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                     0600);
    const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
    const double milliseconds = millisecondsOf([&] {
        pid_t child = 0;
        if (posix_spawn(&child, program.c_str(), &files, nullptr, arguments.data(), nullptr) == 0)
            waitpid(child, nullptr, 0);
    });
    posix_spawn_file_actions_destroy(&files);
    std::ifstream printed(output);
    return {milliseconds, {std::istream_iterator<std::string>(printed), {}}};
}

using Command = std::pair<std::string, std::string>;

/// The two programs take turns, so that a busy machine slows both alike.
void compareOn(benchmark::State& state, const Command& textbook, const fs::path& input,
               const std::string& flag = "-")
{
    std::vector<double> theirs;
    std::vector<double> ours;
    for (int round = 0; round < 9; ++round) {
        const Run baseline = timedRun(textbook.first, textbook.second, input);
        Run solver = timedRun(SOLVER_PROGRAM, flag, input);
        if (flag == "--path")
            std::erase_if(solver.output, [](const std::string& word) {
                return word.find_first_not_of("UDLRW") == std::string::npos;
            });
        if (solver.output != baseline.output || solver.output.empty())
            return state.SkipWithError("The answers differ.");
        theirs.push_back(baseline.milliseconds);
        ours.push_back(solver.milliseconds);
    }
    state.counters = {{"baseline_ms", medianOf(theirs)},
                      {"ours_ms", medianOf(ours)},
                      {"times_faster", medianOf(theirs) / medianOf(ours)}};
}

void addProblemBenchmark(const fs::path& folder, const std::string& name,
                         const std::function<Levels()>& makeCases)
{
    add("problems/" + name, [=](benchmark::State& state) {
        std::ofstream(folder / "cases.txt") << inputOf(makeCases(), *shippedProblem(name));
        compareOn(state, {PROBLEM_BASELINE, name}, folder / "cases.txt", "--problem=" + name);
    });
}

/// Each at the largest size that its judge allows.
void addProblemBenchmarks(const fs::path& folder)
{
    addProblemBenchmark(folder, "hdu1429", [] {
        Levels cases;
        for (unsigned seed = 0; seed < 20; ++seed)
            noteNumber(cases.emplace_back(dungeonWithTenKeys(seed)), "t", 1000);
        return cases;
    });
    addProblemBenchmark(folder, "cses1193",
                        [] { return Levels{levelFor(*findPuzzle("maze"), Terrain::Rough, 1000)}; });
    addProblemBenchmark(folder, "luogu-p1443", [] {
        return testing::casesIn("400 400 123 77", shippedProblem("luogu-p1443"));
    });
}

/// From 400×400 to ten times the cells, and on to ten times that. The sizes take turns, because a
/// shared machine's speed changes by the second.
void measureGrowth(benchmark::State& state, const std::function<void(const Level&)>& work)
{
    std::vector<Level> levels;
    for (const int side : {400, 1265, 4000})
        levels.push_back(levelFor(*findPuzzle("block"), Terrain::Open, side));
    std::vector<std::vector<double>> times(levels.size());
    for (std::size_t run = 0; run < 9 * levels.size(); ++run) {
        const std::size_t size = run % levels.size();
        giveBackFreedMemory();
        times[size].push_back(millisecondsOf([&] { work(levels[size]); }));
    }
    state.counters = {{"400_ms", medianOf(times[0])},
                      {"to_1265", medianOf(times[1]) / medianOf(times[0])},
                      {"to_4000", medianOf(times[2]) / medianOf(times[1])}};
}

/// The heap that one analysis holds, on the same three maps.
void measureMemory(benchmark::State& state)
{
    std::vector<double> bytes;
    for (const int side : {400, 1265, 4000}) {
        const Level level = levelFor(*findPuzzle("block"), Terrain::Open, side);
        const double before = heapBytes();
        const auto analysis = Analysis::of(level);
        bytes.push_back(heapBytes() - before);
    }
    state.counters = {{"bytes_a_state", bytes[2] / (3 * 4000 * 4000)},
                      {"to_1265", bytes[1] / bytes[0]},
                      {"to_4000", bytes[2] / bytes[1]}};
}

} // namespace

double baselineMilliseconds(const Puzzle& puzzle, const fs::path& input)
{
    return timedRun(BASELINE_PROGRAM, std::string(puzzle.name()), input).milliseconds;
}

void addAnswerBenchmarks(const fs::path& folder, const std::vector<std::string>& blockFiles)
{
    for (const std::string& file : blockFiles) {
        for (const auto& [name, flag] : {std::pair("answers/", "-"), {"routes/", "--path"}})
            add(name + fs::path(file).filename().string(),
                [=, flag = flag](benchmark::State& state) {
                    compareOn(state, {BASELINE_PROGRAM, "block"}, file, flag);
                });
    }
    for (const Puzzle* puzzle : testing::firstPuzzles()) {
        for (const auto& [terrain, name] : {std::pair(Terrain::Open, "open"),
                                            {Terrain::Rough, "rough"},
                                            {Terrain::Corridors, "corridors"}}) {
            add("answers/" + std::string(puzzle->name()) + '/' + name,
                [=, terrain = terrain](benchmark::State& state) {
                    std::vector<Level> levels;
                    for (unsigned seed = 0; seed < 40; ++seed)
                        levels.push_back(levelFor(*puzzle, terrain, 500, seed));
                    std::ofstream(folder / "maps.txt") << textOf(levels, Format::Judge);
                    compareOn(state, {BASELINE_PROGRAM, std::string(puzzle->name())},
                              folder / "maps.txt");
                });
        }
    }
    addProblemBenchmarks(folder);
    add("growth/memory", measureMemory);
    add("growth/answer", [](benchmark::State& state) {
        measureGrowth(state, [](const Level& level) {
            benchmark::DoNotOptimize(fewestMoves(*level.puzzle, level.map, {{1, 1}}));
        });
    });
    add("growth/trace", [](benchmark::State& state) {
        measureGrowth(state,
                      [](const Level& level) { benchmark::DoNotOptimize(Analysis::of(level)); });
    });
}

} // namespace gridwave::bench

#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "core/replay/analysis.h"
#include "core/wave/fewest_moves.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace gridwave::bench {
namespace {

namespace fs = std::filesystem;

struct Run {
    double milliseconds;
    std::string output;
};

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
    std::string answers; // Without the routes.
    std::ifstream lines(output);
    for (std::string line; std::getline(lines, line);)
        answers += line.substr(0, line.find(' ')) + '\n';
    return {milliseconds, answers};
}

/// The two programs take turns, so that a busy machine slows both alike.
void compareOn(benchmark::State& state, const Puzzle& puzzle, const fs::path& input,
               const std::string& flag = "-")
{
    std::vector<double> theirs;
    std::vector<double> ours;
    for (int round = 0; round < 9; ++round) {
        const Run baseline = timedRun(BASELINE_PROGRAM, std::string(puzzle.name()), input);
        const Run solver = timedRun(SOLVER_PROGRAM, flag, input);
        if (solver.output != baseline.output || solver.output.empty())
            return state.SkipWithError("The answers differ.");
        theirs.push_back(baseline.milliseconds);
        ours.push_back(solver.milliseconds);
    }
    state.counters = {{"baseline_ms", medianOf(theirs)},
                      {"ours_ms", medianOf(ours)},
                      {"times_faster", medianOf(theirs) / medianOf(ours)}};
}

/// From 400×400 to ten times the cells, and on to ten times that.
void measureGrowth(benchmark::State& state, const std::function<void(const Level&)>& work)
{
    std::vector<double> times;
    for (const int side : {400, 1265, 4000}) {
        const Level level = levelFor(*findPuzzle("block"), Terrain::Open, side);
        std::vector<double> runs(side < 4000 ? 7 : 3);
        std::ranges::generate(runs, [&] { return millisecondsOf([&] { work(level); }); });
        times.push_back(medianOf(runs));
    }
    state.counters = {
        {"400_ms", times[0]}, {"to_1265", times[1] / times[0]}, {"to_4000", times[2] / times[1]}};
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
                    compareOn(state, *findPuzzle("block"), file, flag);
                });
    }
    for (const Puzzle* puzzle : allPuzzles()) {
        for (const auto& [terrain, name] : {std::pair(Terrain::Open, "open"),
                                            {Terrain::Rough, "rough"},
                                            {Terrain::Corridors, "corridors"}}) {
            add("answers/" + std::string(puzzle->name()) + '/' + name,
                [=, terrain = terrain](benchmark::State& state) {
                    std::vector<Level> levels;
                    for (unsigned seed = 0; seed < 40; ++seed)
                        levels.push_back(levelFor(*puzzle, terrain, 500, seed));
                    std::ofstream(folder / "maps.txt") << textOf(levels, Format::Judge);
                    compareOn(state, *puzzle, folder / "maps.txt");
                });
        }
    }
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

#pragma once

#include "core/puzzles/level.h"

#include <benchmark/benchmark.h>

#include <filesystem>

namespace gridwave::bench {

enum class Terrain : std::uint8_t { Open, Rough, Corridors };

/// Start and target in opposite corners. Rough is 12% blocked and 15% the puzzle's own tiles;
/// corridors are 4 wide and wind from top to bottom.
Level levelFor(const Puzzle& puzzle, Terrain terrain, int side, unsigned seed = 1);

/// 20×20 with 10% walls. The keys lie about, and the way out is through all ten doors.
Level dungeonWithTenKeys(unsigned seed);

double millisecondsOf(const std::function<void()>& work);
/// What is in use on the heap.
double heapBytes();
/// Before each of several sizes, or only the largest would have to wait for fresh pages.
void giveBackFreedMemory();
double medianOf(std::vector<double> values);

/// Registers a benchmark that takes its own times and reports them as counters.
void add(const std::string& name, const std::function<void(benchmark::State&)>& measure);

/// The whole run of the textbook program on a file.
double baselineMilliseconds(const Puzzle& puzzle, const std::filesystem::path& input);

void addAnswerBenchmarks(const std::filesystem::path& folder,
                         const std::vector<std::string>& blockFiles);
void addMethodBenchmarks();
void addWindowBenchmarks(const std::filesystem::path& folder);

} // namespace gridwave::bench

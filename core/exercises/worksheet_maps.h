#pragma once

#include "core/exercises/exercise_types.h"
#include "core/generate/dice.h"
#include "core/puzzles/level.h"

namespace gridwave {

constexpr int mostStudents = 500;

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// What makes sheets equally hard: the target is the last of this many states that are taken.
int statesOfSheet(const Method& method, Difficulty difficulty);

/// All different, and no two in a row with the same answer. Fewer if it is cancelled. The method
/// must suit the puzzle.
std::vector<Level> worksheetMaps(const Puzzle& puzzle, const Method& method, Difficulty difficulty,
                                 int count, Seed seed, const OnProgress& onProgress = always,
                                 const Conventions& conventions = {});
bool hasWorksheets(const Puzzle& puzzle, const Method& method);

/// A state as a sheet asks for it.
struct TakenState {
    State state;
    int distance;
    std::optional<std::size_t> parent; ///< Its place among them.
};

/// In the order in which they leave the frontier, up to the goal.
std::vector<TakenState> statesTakenIn(const std::shared_ptr<const Analysis>& analysis);

} // namespace gridwave

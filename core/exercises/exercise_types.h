#pragma once

#include "core/exercises/exercise.h"

namespace gridwave {

/// How a student responds.
enum class Answering : std::uint8_t { States, Moves, Tiles, Numbers, YesOrNo };

/// All that is known of one kind of exercise before it has a map.
struct ExerciseType {
    ExerciseKind kind;
    std::string_view name; ///< In files and settings.
    char letter;           ///< In class codes.
    Answering answering;
    /// Null if the map does not suit.
    std::unique_ptr<Exercise> (*on)(const Level&, Dice&, MapChoice);

    /// Whether we make maps of this puzzle for it.
    bool isFor(const Puzzle& puzzle) const;
    Shape shapeFor(const Puzzle& puzzle) const;
};

std::span<const ExerciseType> allExerciseTypes();
const ExerciseType& typeOf(ExerciseKind kind);

/// One of many that are equally long, for a student of a class. The same on every system.
std::unique_ptr<Exercise> personalExercise(const Puzzle& puzzle, ExerciseKind kind, Seed seed,
                                           const Conventions& conventions = {});

constexpr int longestSideOfAnExercise = 24;
constexpr int mostBoardsOfAnExercise = 4;
constexpr int mostStatesOfAnExercise = 60; ///< With no map.

/// Why an exercise cannot be set on someone's own map.
enum class Unfit : std::uint8_t {
    Unfinished,
    TooLarge,
    OtherGoal,
    TooManyBoards,
    NoRoute,
    HasCosts,
    ManyStarts,
    TooManyStates,
    NeedsMap,
    NothingToAsk
};

/// Nothing if it can be searched by hand at all.
std::optional<Unfit> unfitnessForAny(const Level& level);
/// The same map always gives the same exercise.
std::variant<std::unique_ptr<Exercise>, Unfit> exerciseOn(const Level& level, ExerciseKind kind);
std::optional<Unfit> unfitnessOf(const Level& level, ExerciseKind kind);

} // namespace gridwave

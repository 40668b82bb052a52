#pragma once

#include "core/exercises/exercise_types.h"

namespace gridwave {

/// Names one exercise on one map in a way that can be read out to a class, such as "BQ4821": the
/// puzzle's `codeLetter`, the kind's letter, and four digits.
struct ExerciseCode {
    static constexpr int numberCount = 10'000;

    const Puzzle* puzzle;
    ExerciseKind kind;
    int number;

    /// Takes either case, and passes over spaces and hyphens.
    static std::optional<ExerciseCode> read(std::string_view text);
    std::string text() const;

    /// The same on every system. Of many maps it takes the one that catches the most mistakes.
    /// The map does not depend on the conventions, so that a whole class gets the same.
    std::unique_ptr<Exercise> make(const Conventions& conventions = {}) const;
};

} // namespace gridwave

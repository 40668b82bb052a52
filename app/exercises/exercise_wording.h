#pragma once

#include "core/exercises/exercise_code.h"

#include <QString>

namespace gridwave {

QString exerciseTitle(ExerciseKind kind);
/// What to do now.
QString taskText(ExerciseKind kind, const Exercise& exercise);
/// Why a response is right or wrong, and the mistake that it matches.
QString markText(ExerciseKind kind, const Mark& mark, const Exercise& exercise);
/// One right way through a whole exercise.
QString modelAnswerText(const ExerciseCode& code, const Exercise& finished);
} // namespace gridwave

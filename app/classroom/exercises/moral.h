#pragma once

#include "core/exercises/exercise.h"

#include <QString>

namespace gridwave {

/// What doing an exercise has shown.
QString moralOf(ExerciseKind kind);

} // namespace gridwave

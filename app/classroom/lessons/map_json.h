#pragma once

#include "app/classroom/lessons/json_fields.h"
#include "core/exercises/exercise_types.h"

namespace gridwave {

// A map, and an exercise on it, in the file of a lesson or a homework.

QJsonObject jsonOfMap(const Level& level);
Level levelFrom(const JsonFields& map);

const Puzzle& puzzleFrom(const JsonFields& fields);
ExerciseKind exerciseFrom(const JsonFields& fields);
/// Refuses one that does not suit the map.
ExerciseKind exerciseFrom(const JsonFields& fields, const Level& level);

/// Under the key "conventions", which is left out for the usual ones.
void addConventionsTo(QJsonObject& json, const Conventions& conventions);
Conventions conventionsFrom(const JsonFields& fields);

} // namespace gridwave

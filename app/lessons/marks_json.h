#pragma once

#include "app/board/marks.h"
#include "app/lessons/json_fields.h"
#include "core/puzzles/level.h"

namespace gridwave {

// A page's marks in a lesson's file.

Marks marksFrom(const JsonFields& page, const Level& level);
QJsonArray jsonOf(const Marks& marks);

} // namespace gridwave

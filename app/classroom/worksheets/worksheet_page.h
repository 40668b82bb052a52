#pragma once

#include "app/classroom/worksheets/paper.h"
#include "app/classroom/worksheets/worksheet.h"

namespace gridwave {

/// The pages of one student, whose index counts from 0.
std::vector<Strips> pagesOfSheet(const Level& level, int index, const WorksheetOptions& options);

/// What a question says unless the teacher has other words.
QString usualWordingOf(SheetQuestion::Kind kind, const Method& method);

} // namespace gridwave

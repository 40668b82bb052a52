#pragma once

#include "app/classroom/worksheets/paper.h"
#include "app/classroom/worksheets/worksheet.h"

namespace gridwave {

/// A few lines for each map, however many students have it. `levels` has each student's.
std::vector<Strips> pagesOfKey(const std::vector<Level>& levels, const WorksheetOptions& options);

} // namespace gridwave

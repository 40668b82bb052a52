#pragma once

#include "app/painting/race/race_layout.h"

namespace gridwave {

/// Two charts with a bar for each lane: the states expanded, and those waiting.
void paintScoreboard(QPainter& painter, const RaceLayout& layout, const Scene& scene,
                     const Theme& theme);

} // namespace gridwave

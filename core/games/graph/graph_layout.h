#pragma once

#include "core/games/graph/graph.h"

namespace gridwave {

/// Places for a small graph's vertices. They stand in a column for each distance from the start, as
/// in books, unless edges would then cross; otherwise near vertices are put near each other.
GraphDrawing layoutOf(const GraphRules& graph);

} // namespace gridwave

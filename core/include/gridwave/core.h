#pragma once

// All that Gridwave offers to other projects; see docs/library.md. These headers, and those that
// they include, are the only ones installed.

#include "core/formats/reading.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "core/puzzles/route.h"
#include "core/wave/fewest_moves.h"

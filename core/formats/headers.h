#pragma once

#include "core/formats/rows.h"
#include "core/puzzles/level.h"

namespace gridwave {

// The keyword lines of the formats that have them. docs/formats.md specifies each.

bool isCodeFence(const Line& line);

bool isGridwaveSignature(const Line& line);
void requireKnownVersion(const Line& signature);

/// Takes the lines "map", "title" and "note", and fills in all of `level` but its map.
Header takeGridwaveHeader(LineReader& reader, Level& level);

bool startsMovingAiMap(const Line& line);
Header takeMovingAiHeader(LineReader& reader);

} // namespace gridwave

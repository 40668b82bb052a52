#pragma once

#include "core/formats/rows.h"
#include "core/puzzles/level.h"

namespace gridwave {

// The keyword lines of the formats that have them. docs/formats.md specifies each.

/// A size with other words around it, such as "Input: 7 7" or "7x7", above a row of that width.
std::optional<Header> headerAmongWords(LineReader& reader, const Recogniser& recogniser);

bool isGridwaveSignature(const Line& line);
bool hasGridwaveKeyword(const Line& line);
/// A setting or a link.
bool isRuleLine(const Line& line);
void requireKnownVersion(const Line& signature);

/// Takes the lines "map", "title" and "note", and fills in all of `level` but its map.
Header takeGridwaveHeader(LineReader& reader, Level& level);
/// Takes the lines "moves" and "goal" that may follow those.
MapSettings takeSettings(LineReader& reader, const Puzzle& puzzle);

bool startsMovingAiMap(LineReader& reader);
Header takeMovingAiHeader(LineReader& reader);

} // namespace gridwave

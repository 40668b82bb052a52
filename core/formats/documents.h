#pragma once

#include "core/formats/maps/interpretation.h"

namespace gridwave {

// The two formats that name their maps' sizes and symbols. docs/formats.md specifies each.

bool isGridwaveSignature(const Line& line);
/// Throws if it is not one that we know.
int versionIn(const Line& signature);
bool hasGridwaveKeyword(const Line& line);
/// A setting or a link.
bool isRuleLine(const Line& line);
/// Obeys a line such as "count-from 0". False if it is not about a convention.
bool readConvention(const Line& line, Conventions& conventions);
/// Takes one map of a document, from its line "map" to its last row.
Interpretation takeGridwaveMap(LineReader& reader, const ReadOptions& options);

bool startsMovingAiMap(LineReader& reader);
Interpretation takeMovingAiMap(LineReader& reader, const ReadOptions& options);

} // namespace gridwave

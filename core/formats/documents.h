#pragma once

#include "core/formats/maps/interpretation.h"

namespace gridwave {

// The two formats that name their maps' sizes and symbols. docs/formats.md specifies each.

bool isGridwaveSignature(const Line& line);
void requireKnownVersion(const Line& signature);
bool hasGridwaveKeyword(const Line& line);
/// A setting or a link.
bool isRuleLine(const Line& line);
/// Takes one map of a document, from its line "map" to its last row.
Interpretation takeGridwaveMap(LineReader& reader, const ReadOptions& options);

bool startsMovingAiMap(LineReader& reader);
Interpretation takeMovingAiMap(LineReader& reader, const ReadOptions& options);

} // namespace gridwave

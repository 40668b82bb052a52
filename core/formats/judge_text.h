#pragma once

#include "core/formats/layouts/found_map.h"

namespace gridwave {

/// Whether a found map is a puzzle's own text, perhaps damaged, in which white space means
/// nothing. Knowing its alphabet, rows.h tells its rows from other text more surely.
bool isJudgeText(const FoundMap& found, LineReader& reader, const Recogniser& recogniser);

} // namespace gridwave

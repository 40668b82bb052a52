#pragma once

#include "core/puzzles/level.h"

namespace gridwave {

/// The first of these maps that still shows whatever is being looked for.
using PickFirst = std::function<std::optional<Level>(const std::vector<Level>& candidates)>;

/// Cuts rows and columns out of a map and makes its tiles plainer, for as long as `pickFirst`
/// finds a change to keep. Every candidate is finished and keeps the judge's promises about tiles.
Level shrunk(Level level, const PickFirst& pickFirst, bool staysSquare = false);

} // namespace gridwave

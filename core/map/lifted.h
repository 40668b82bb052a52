#pragma once

#include "core/map/map.h"

namespace gridwave {

/// Cells that have been picked up, for `Brush::move` to put down elsewhere.
struct Lifted {
    /// `lyingBeneath` is as large as the area, and shows there once the cells have left.
    Lifted(const Map& map, Area area, Map lyingBeneath);

    Area origin;
    Map piece;
    Map beneath;
    Map covered; ///< What the piece hides where it was last put down.
};

} // namespace gridwave

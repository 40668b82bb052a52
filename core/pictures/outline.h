#pragma once

#include "core/pictures/wall_pixels.h"

namespace gridwave {

/// Where in a picture the maze is.
struct Outline {
    Area area;
    bool hasBorder = false;
};

/// The maze's border, without captions and arrows round it. Failing that, the smallest area that
/// holds every wall, which is empty if there is none.
Outline findOutline(const WallPixels& walls);

} // namespace gridwave

#pragma once

#include "core/pictures/wall_pixels.h"

namespace gridwave {

/// A line across the picture on which wall meets floor.
struct WallFace {
    int position = 0;  ///< The pixel just after the line.
    double weight = 0; ///< Grows with the length of all the walls that touch the line.
    int longest = 0;   ///< The longest straight piece, in pixels.
};

/// Where walls begin and where they end, going along one axis from pixel `first` up to `end`.
struct WallFaces {
    int first = 0;
    int end = 0;
    std::vector<WallFace> fronts;
    std::vector<WallFace> backs;
};

WallFaces facesBetweenColumns(const WallPixels& walls, Area area);
WallFaces facesBetweenRows(const WallPixels& walls, Area area);

} // namespace gridwave

#pragma once

#include "core/map/map.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace gridwave {

/// A picture as the brightness of each pixel.
struct GreyPicture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; ///< `width * height` of them, row by row. 0 is black.
};

/// How to read a picture of a maze. Any values are safe.
struct PictureSettings {
    int threshold = 128; ///< A pixel darker than this is dark.
    bool lightIsWall = false;

    /// Pixels from one cell to the next; with thin walls, from one room to the next.
    double cellSize = 1;

    /// 0 if walls are whole cells. Otherwise they are thin, and each gets a cell of its own, so
    /// that n rooms give 2n + 1 cells.
    double wallThickness = 0;
};

/// A map of only `Tile::Blocked` and `Tile::Floor`, and where its cells lie in the picture.
struct TracedMap {
    Map map;
    std::vector<double> columnEdges; ///< In pixels; one more than there are columns.
    std::vector<double> rowEdges;
};

/// The grey that best parts dark from light.
int findThreshold(const GreyPicture& picture);

/// Finds `cellSize` and `wallThickness`. A picture that shows no grid has a cell for each pixel.
PictureSettings findCells(const GreyPicture& picture, int threshold, bool lightIsWall);

/// The cell size need only be roughly right: it snaps to the picture's own grid if that is near,
/// and otherwise to a whole number of cells. What lies outside a maze's border is left out.
///
/// Gives nothing if no pixel is wall, or if the map would pass `maxMapSide`.
std::optional<TracedMap> traceMap(const GreyPicture& picture, const PictureSettings& settings);

} // namespace gridwave

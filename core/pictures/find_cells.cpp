#include "core/pictures/outline.h"
#include "core/pictures/picture.h"
#include "core/pictures/sampling.h"

#include <cmath>

namespace gridwave {
namespace {

/// Whether a line, followed from `first` on, parts some pairs of empty rooms and joins others.
bool hasWallsAndDoors(const Map& map, Cell first, Cell along)
{
    const Cell aside{along.column, along.row};
    bool hasWall = false;
    bool hasDoor = false;
    for (Cell cell = first; map.contains(cell); cell = cell + along + along) {
        if (map.at(cell - aside) == Tile::Floor && map.at(cell + aside) == Tile::Floor)
            (map.at(cell) == Tile::Floor ? hasDoor : hasWall) = true;
    }
    return hasWall && hasDoor;
}

/// Tells thin walls from grid lines, which run all the way across or do not show at all.
bool linesAreWalls(const WallPixels& walls, Area area, const Lattice& columns, const Lattice& rows)
{
    if (std::min(columns.thickness, rows.thickness) < 0.5)
        return false;
    const std::optional<TracedMap> traced = sampleCells(walls, area, columns, rows);
    if (!traced)
        return false;
    const Map& map = traced->map;
    int brokenLines = 0;
    for (int row = 2; row < map.rows() - 1; row += 2)
        brokenLines += hasWallsAndDoors(map, {row, 1}, {0, 1}) ? 1 : 0;
    for (int column = 2; column < map.columns() - 1; column += 2)
        brokenLines += hasWallsAndDoors(map, {1, column}, {1, 0}) ? 1 : 0;
    const int innerLines = map.rows() / 2 + map.columns() / 2 - 2;
    return 3 * brokenLines > innerLines;
}

/// In a maze of blocks, every other row and column is one of walls.
bool wallsMatchCorridors(const Lattice& lattice)
{
    return std::abs(lattice.thickness / lattice.pitch - 0.5) < 0.06;
}

bool linesAreSlight(const Lattice& lattice)
{
    return std::abs(lattice.thickness) < std::min(0.2 * lattice.pitch + 0.7, 0.32 * lattice.pitch);
}

} // namespace

PictureSettings findCells(const GreyPicture& picture, int threshold, bool lightIsWall)
{
    const WallPixels walls(picture, threshold, lightIsWall);
    const Area area = findOutline(walls).area;
    if (area.isEmpty())
        return {threshold, lightIsWall};

    // Anything finer than two pixels cannot be told from one pixel a cell.
    constexpr double finestPitch = 1.95;
    const std::vector rowLattices = findLattices(facesBetweenRows(walls, area), finestPitch);
    for (const Lattice& columns : findLattices(facesBetweenColumns(walls, area), finestPitch)) {
        const std::optional<Lattice> rows = latticeNear(rowLattices, columns.pitch);
        if (!rows)
            continue;
        // To a hundredth of a pixel, so that an exact size reads as one.
        const double pitch = std::round(50 * (columns.pitch + rows->pitch)) / 100;
        const double thickness = std::round(50 * (columns.thickness + rows->thickness)) / 100;
        if (wallsMatchCorridors(columns) && wallsMatchCorridors(*rows))
            return {threshold, lightIsWall, std::max(1.0, pitch / 2)};
        if (linesAreWalls(walls, area, columns, *rows))
            return {threshold, lightIsWall, pitch, thickness};
        if (linesAreSlight(columns) && linesAreSlight(*rows))
            return {threshold, lightIsWall, pitch};
    }
    return {threshold, lightIsWall};
}

} // namespace gridwave

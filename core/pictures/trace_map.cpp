#include "core/pictures/outline.h"
#include "core/pictures/picture.h"
#include "core/pictures/sampling.h"

#include <cmath>

namespace gridwave {
namespace {

/// Like `std::clamp`, but takes NaN for too low.
double boundedSetting(double value, double low, double high)
{
    return value > low ? std::min(value, high) : low;
}

/// The picture's own lattice if the settings come near it, or else theirs, stretched to fit.
Lattice chooseLattice(const WallFaces& faces, const PictureSettings& settings)
{
    const double length = faces.end - faces.first;
    const bool hasThinWalls = settings.wallThickness > 0;
    const double pitch =
        boundedSetting(settings.cellSize, hasThinWalls ? 2 : 1, std::max(2.0, length));
    const double thickness =
        hasThinWalls ? boundedSetting(settings.wallThickness, 0.5, 0.75 * pitch) : 0;

    if (pitch > 1.2) {
        std::vector lattices = findLattices(faces, 1.2);
        std::erase_if(lattices, [&](const Lattice& lattice) {
            return !hasThinWalls && lattice.thickness > lattice.pitch / 3;
        });
        if (const std::optional<Lattice> own = latticeNear(lattices, pitch))
            return {own->origin, own->pitch, std::min(thickness, 0.75 * own->pitch)};
    }
    const double span = std::max(length - thickness, thickness + 0.5);
    return {faces.first + thickness / 2, span / std::max(1.0, std::round(span / pitch)), thickness};
}

/// Whether the picture begins and ends on lines of the lattice.
bool fillsPicture(const Lattice& lattice, int pixels)
{
    const auto isOnLine = [&](double position) {
        return std::abs(std::remainder(position - lattice.origin, lattice.pitch))
            < 0.75 + 0.1 * lattice.pitch + lattice.thickness / 2;
    };
    return isOnLine(0) && isOnLine(pixels);
}

} // namespace

std::optional<TracedMap> traceMap(const GreyPicture& picture, const PictureSettings& settings)
{
    const WallPixels walls(picture, settings.threshold, settings.lightIsWall);
    const Outline outline = findOutline(walls);
    if (outline.area.isEmpty())
        return std::nullopt;
    const Lattice columns = chooseLattice(facesBetweenColumns(walls, outline.area), settings);
    const Lattice rows = chooseLattice(facesBetweenRows(walls, outline.area), settings);

    // A margin round a border is never floor: it would let a route go round the outside.
    const bool marginIsFloor = !outline.hasBorder && fillsPicture(columns, picture.width)
        && fillsPicture(rows, picture.height);
    return sampleCells(walls, marginIsFloor ? walls.area() : outline.area, columns, rows);
}

} // namespace gridwave

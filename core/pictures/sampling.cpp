#include "core/pictures/sampling.h"

#include <cmath>

namespace gridwave {
namespace {

/// The pixels that decide a row or a column of cells.
struct PixelBand {
    int first = 0;
    int size = 0;
    bool isLine = false;
};

std::vector<double> edgesOfCells(const Lattice& lattice, int first, int end)
{
    const double half = lattice.thickness / 2;
    const long firstLine = std::lround((first + half - lattice.origin) / lattice.pitch);
    const long lastLine = std::lround((end - half - lattice.origin) / lattice.pitch);
    std::vector<double> edges;
    for (long line = firstLine; line <= std::max(lastLine, firstLine + 1); ++line) {
        const double middle = lattice.origin + static_cast<double>(line) * lattice.pitch;
        edges.push_back(middle - half);
        if (half > 0)
            edges.push_back(middle + half);
    }
    return edges;
}

/// The pixels whose centres are within reach of `middle`, or else the nearest one.
PixelBand bandAround(double middle, double reach, bool isLine, int pixels)
{
    reach = std::max(reach, 0.5);
    const int first = std::clamp(static_cast<int>(std::lround(middle - reach)), 0, pixels - 1);
    const int end = std::clamp(static_cast<int>(std::lround(middle + reach)), first + 1, pixels);
    return {first, end - first, isLine};
}

/// A cell's rim is blurred, so it is left out. A line may be a pixel off, so it is looked for.
std::vector<PixelBand> bandsBetween(const std::vector<double>& edges, const Lattice& lattice,
                                    int pixels)
{
    std::vector<PixelBand> bands;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const double size = edges[i + 1] - edges[i];
        const bool isLine = lattice.thickness > 0 && i % 2 == 0;
        const double leeway = std::min(2.0, (lattice.pitch - size) / 6);
        const double reach = isLine ? std::max(0.4 * size, leeway) : 0.4 * size - 0.3;
        bands.push_back(bandAround(edges[i] + size / 2, reach, isLine, pixels));
    }
    return bands;
}

bool showsWall(const WallPixels& walls, PixelBand row, PixelBand column)
{
    // More than half, so that a dot or a letter stays floor.
    constexpr double most = 0.7;
    const Area area{row.first, column.first, row.size, column.size};
    if (row.size == 1 && column.size == 1)
        return walls.at(area.corner());
    if (row.isLine && column.isLine)
        return walls.shareOf(area) > 0;
    if (row.isLine)
        return walls.shareOfColumns(area) > most;
    if (column.isLine)
        return walls.shareOfRows(area) > most;
    return walls.shareOf(area) > most;
}

void keepInPicture(std::vector<double>& edges, int pixels)
{
    for (double& edge : edges)
        edge = std::clamp<double>(edge, 0, pixels);
}

} // namespace

std::optional<TracedMap> sampleCells(const WallPixels& walls, Area area, const Lattice& columns,
                                     const Lattice& rows)
{
    const Area picture = walls.area();
    TracedMap traced{{},
                     edgesOfCells(columns, area.left, area.right()),
                     edgesOfCells(rows, area.top, area.bottom())};
    const std::vector columnBands = bandsBetween(traced.columnEdges, columns, picture.columns);
    const std::vector rowBands = bandsBetween(traced.rowEdges, rows, picture.rows);
    if (std::max(std::ssize(columnBands), std::ssize(rowBands)) > maxMapSide)
        return std::nullopt;

    traced.map = Map(static_cast<int>(rowBands.size()), static_cast<int>(columnBands.size()));
    forEachCell(traced.map.area(), [&](Cell cell) {
        const bool isWall = showsWall(walls, rowBands[static_cast<std::size_t>(cell.row)],
                                      columnBands[static_cast<std::size_t>(cell.column)]);
        traced.map.set(cell, isWall ? Tile::Blocked : Tile::Floor);
    });
    keepInPicture(traced.columnEdges, picture.columns);
    keepInPicture(traced.rowEdges, picture.rows);
    return traced;
}

} // namespace gridwave

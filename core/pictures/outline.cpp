#include "core/pictures/outline.h"

#include <array>

namespace gridwave {
namespace {

/// The longest unbroken wall in each row and each column.
struct LongestWalls {
    std::vector<int> inRow;
    std::vector<int> inColumn;
};

LongestWalls measureWalls(const WallPixels& walls)
{
    const Area area = walls.area();
    std::vector<int> down(static_cast<std::size_t>(area.columns));
    LongestWalls longest{{}, down};
    for (int row = 0; row < area.rows; ++row) {
        int across = 0;
        int longestAcross = 0;
        for (std::size_t column = 0; column < down.size(); ++column) {
            // Multiplying avoids a branch that a noisy picture would make unpredictable.
            const int isWall = static_cast<int>(walls.at({row, static_cast<int>(column)}));
            across = (across + 1) * isWall;
            down[column] = (down[column] + 1) * isWall;
            longestAcross = std::max(longestAcross, across);
            longest.inColumn[column] = std::max(longest.inColumn[column], down[column]);
        }
        longest.inRow.push_back(longestAcross);
    }
    return longest;
}

/// The first and the last line whose wall is longer than `share` of the longest of all.
std::pair<int, int> outermostLines(const std::vector<int>& lengths, double share)
{
    const double limit = share * std::ranges::max(lengths);
    const auto isLong = [limit](int length) { return length > limit; };
    const auto first = std::find_if(lengths.begin(), lengths.end(), isLong);
    const auto last = std::find_if(lengths.rbegin(), lengths.rend(), isLong);
    return {static_cast<int>(first - lengths.begin()), static_cast<int>(lengths.rend() - last) - 1};
}

Area areaOfWalls(const LongestWalls& longest, double share)
{
    const auto [top, bottom] = outermostLines(longest.inRow, share);
    const auto [left, right] = outermostLines(longest.inColumn, share);
    return {top, left, bottom - top + 1, right - left + 1};
}

/// How much of each side of an area has wall in its outermost `depth` pixels.
std::array<double, 4> sidesOf(const WallPixels& walls, Area area, int depth)
{
    return {walls.shareOfColumns({area.top, area.left, depth, area.columns}),
            walls.shareOfColumns({area.bottom() - depth, area.left, depth, area.columns}),
            walls.shareOfRows({area.top, area.left, area.rows, depth}),
            walls.shareOfRows({area.top, area.right() - depth, area.rows, depth})};
}

double wallPixelsIn(const WallPixels& walls, Area area)
{
    return walls.shareOf(area) * area.rows * area.columns;
}

/// A border is closed but for a few doors, stands free, and has most of the picture's walls.
bool isBorder(const WallPixels& walls, Area area)
{
    // The outermost pixels of a smoothed line are ragged, but in a small picture they may be cells.
    const int depth = std::min(1 + std::min(area.rows, area.columns) / 64, 3);
    const std::array sides = sidesOf(walls, area, depth);
    return std::ranges::min(sides) >= 0.5 && (sides[0] + sides[1] + sides[2] + sides[3]) / 4 >= 0.75
        && std::ranges::max(sidesOf(walls, area.grownBy(depth), 1)) < 0.2
        && wallPixelsIn(walls, area) > 0.6 * wallPixelsIn(walls, walls.area());
}

} // namespace

Outline findOutline(const WallPixels& walls)
{
    if (walls.area().isEmpty())
        return {};
    const LongestWalls longest = measureWalls(walls);
    const Area everything = areaOfWalls(longest, 0);
    if (everything.isEmpty())
        return {};
    // Letters have no long strokes, and a door leaves at least a part of its side long.
    for (const Area area : {areaOfWalls(longest, 0.3), everything}) {
        if (isBorder(walls, area))
            return {area, true};
    }
    return {everything, false};
}

} // namespace gridwave

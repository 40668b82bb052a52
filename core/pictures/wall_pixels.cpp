#include "core/pictures/wall_pixels.h"

namespace gridwave {

double WallPixels::shareOf(Area area) const
{
    area = area.within(area_);
    std::int64_t walls = 0;
    forEachCell(area, [&](Cell pixel) { walls += at(pixel) ? 1 : 0; });
    return static_cast<double>(walls)
        / std::max(1.0, static_cast<double>(area.rows) * area.columns);
}

double WallPixels::shareOfRows(Area area) const
{
    double rows = 0;
    for (int row = area.top; row < area.bottom(); ++row)
        rows += shareOf({row, area.left, 1, area.columns}) > 0 ? 1 : 0;
    return rows / std::max(1, area.rows);
}

double WallPixels::shareOfColumns(Area area) const
{
    double columns = 0;
    for (int column = area.left; column < area.right(); ++column)
        columns += shareOf({area.top, column, area.rows, 1}) > 0 ? 1 : 0;
    return columns / std::max(1, area.columns);
}

} // namespace gridwave

#pragma once

#include "app/painting/tools/paint_context.h"
#include "core/map/map.h"

namespace gridwave {

/// The pixels that the numbers need above and to the left of a map.
constexpr double rulerRoom = 34;

/// The number of a row or a column, and its place in the picture.
struct RulerLabel {
    int number;
    QPointF centre;

    QRectF bounds() const;
};

/// With an island, each stands at the nearest tile of its line, or it would hang in the air.
std::vector<RulerLabel> rulerLabels(const Camera& camera, Area area, const Notation& notation,
                                    const Map* island = nullptr);

/// Numbers the rows and columns. In the flat view they stay in sight when the map's edge does not.
void paintRulers(const PaintContext& context, Area area, const Notation& notation,
                 const Map* island = nullptr);

/// The smallest of 1, 2, 5, 10, 20, … that sets labels at least `gap` pixels apart.
int labelInterval(double pixelsEach, double gap);

} // namespace gridwave

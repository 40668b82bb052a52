#pragma once

#include "app/painting/tools/paint_context.h"
#include "core/map/conventions.h"

namespace gridwave {

/// The pixels that the numbers need above and to the left of a map.
constexpr double rulerRoom = 34;

/// The number of a row or a column, and its place in the picture.
struct RulerLabel {
    int number;
    QPointF centre;

    QRectF bounds() const;
};

std::vector<RulerLabel> rulerLabels(const Camera& camera, Area area, const Notation& notation);

/// Numbers the rows and columns. In the flat view they stay in sight when the map's edge does not.
void paintRulers(const PaintContext& context, Area area, const Notation& notation);

/// The smallest of 1, 2, 5, 10, 20, … that sets labels at least `gap` pixels apart.
int labelInterval(double pixelsEach, double gap);

} // namespace gridwave

#pragma once

#include "app/painting/scene/puzzle_look.h"

namespace gridwave {

/// A cell has two halves: the upper for even minutes and the lower for odd ones. Side by side,
/// their depths would read as one number.
class StairsLook final : public PuzzleLook {
public:
    QColor colourOf(Tile tile, const Theme& theme) const override;
    double tileTurnAt(double time) const override;
    void decorate(const PaintContext& context, Tile tile, double turn) const override;
    QPainterPath markerShape(int plane) const override;
    QPointF markerOffset(int plane) const override;
    double bowOf(const QLineF& chord) const override;
    void paintDial(QPainter& painter, const QRectF& rect, const Puzzle& puzzle,
                   const Motion& motion, const Theme& theme) const override;
    QString timeNote(int time) const override;
};

} // namespace gridwave

#pragma once

#include "app/board/puzzle_look.h"
#include "core/replay/frame.h"

namespace gridwave {

/// How far a distance is, from 0 to 1, among all that the search reaches.
double distanceShare(const Frame& frame, int distance);

QColor fillOf(Status status, double distanceShare, const Theme& theme);

QColor colourOf(Outcome outcome, const Theme& theme);
/// Only waiting states have a strong outline, so that status does not rest on colour alone.
QPen outlineOf(Status status, double width, const Theme& theme);

/// The size of type in which a number fits a marker, or 0 if it would be too small to read.
int numberSizeFor(int number, QSizeF marker, const Theme& theme);

/// Paints states as shapes with their distance, when there is room for the number.
class MarkerPainter {
public:
    MarkerPainter(const PaintContext& context, const Frame& frame);

    /// With the puzzle's own shape, at its place on the board. Unseen states are skipped.
    void paint(State state) const;

    /// As a square that fills its cell, for the visited array.
    void paintAsCell(State state) const;

private:
    void stamp(State state, std::size_t shape, QPointF centre) const;

    const PaintContext& context_;
    const Frame& frame_;
    const PuzzleLook& look_;
    QTransform ground_;
    std::vector<QPainterPath> shapes_; ///< By pose, and then the square.
    std::vector<QRectF> bounds_;
    std::vector<QPointF> offsets_;
    QColor ink_; ///< Done and waiting states are light in every theme.
    mutable int lastDistance_ = 0;
};

/// The state whose marker is at a point of the floor, among those that a frame has reached.
std::optional<State> markerAt(const Frame& frame, QPointF point);

} // namespace gridwave

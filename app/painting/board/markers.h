#pragma once

#include "app/painting/board/miniature.h"
#include "app/painting/scene/puzzle_look.h"
#include "app/painting/scene/scene.h"
#include "app/painting/tools/solid.h"
#include "core/replay/frame.h"

namespace gridwave {

/// How far a distance is, from 0 to 1, among all that the search reaches.
double distanceShare(const Frame& frame, int distance);

/// What is done is blue, or green if it was reached from the target.
QColor fillOf(Status status, double distanceShare, const Theme& theme, Side side = Side::Start);
/// A small number that tells apart the sprites of states with different fills.
int spriteStyleOf(Status status, int shade, Side side);

QColor colourOf(Outcome outcome, const Theme& theme);
/// Only waiting states have a strong outline, so that status does not rest on colour alone.
QPen outlineOf(Status status, double width, const Theme& theme);
/// Where the board is tilted, a state that waits or is expanded is a solid, lit from above.
SolidStyle solidStyleOf(Status status, const PaintContext& context);
/// Whether the current state is shown as the block itself, where the board is tilted.
bool standsAsBlock(const Frame& frame);
/// It is small enough to leave in sight the states one move away.
Miniature blockOfCurrent(const Frame& frame);
/// In pixels; empty if the state is not shown as a block.
QPolygonF outlineOfCurrentBlock(const Frame& frame, const Camera& camera);
/// On the floor, round the origin.
QPainterPath shapeOfMark(const PaintContext& context, const Puzzle& puzzle, int plane);
double heightOfWaiting(const Camera& camera);

/// The size of type in which a number fits a marker, or 0 if it would be too small to read.
int numberSizeFor(int number, QSizeF marker, const Theme& theme);

/// Paints states as shapes with their distance, when there is room for the number.
class MarkerPainter {
public:
    MarkerPainter(const PaintContext& context, const Frame& frame);
    /// With the estimates, if the scene shows them: then also of states that are yet to be reached.
    MarkerPainter(const PaintContext& context, const Scene& scene);

    /// With the puzzle's own shape, at its place on the board. Unseen states are skipped.
    void paint(State state) const;
    /// In the place of another's marker.
    void paintAt(State state, State place) const;

    /// As a square that fills its cell, for the visited array.
    void paintAsCell(State state) const;

private:
    bool isLeftOut(State state) const;
    void stamp(State state, std::size_t shape, QPointF centre) const;
    void paintNumber(int number, QPointF pixel, QSizeF face, Status status) const;

    const PaintContext& context_;
    const Frame& frame_;
    const PuzzleLook& look_;
    QTransform ground_;
    QPolygonF block_;                  ///< The current state's outline, if it stands as a block.
    std::vector<QPainterPath> shapes_; ///< By pose, and then the square.
    std::vector<QRectF> bounds_;
    std::vector<QPointF> offsets_;
    QColor ink_;                            ///< Done and waiting states are light in every theme.
    const StateGraph* estimated_ = nullptr; ///< The states whose estimates are shown.
    std::vector<State> involved_;           ///< In this step or a path that is shown; only in 3D.
    std::vector<State> joined_;
    bool showsFrontierOnly_ = false;
    mutable int lastDistance_ = 0;
};

/// The state whose marker is at a pixel, among those that a frame has reached.
std::optional<State> markerAt(const Frame& frame, const Camera& camera, QPointF pixel);

} // namespace gridwave

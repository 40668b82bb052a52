#pragma once

#include "app/painting/board/arc.h"
#include "app/painting/figure/figure_look.h"
#include "app/painting/scene/scene.h"

#include <optional>
#include <vector>

namespace gridwave {

/// Where the states of a puzzle with no map stand in one scene. Places are on the floor.
class Figure {
public:
    /// A place where a state is drawn.
    struct Spot {
        State state;
        QRectF bounds;
        QString caption{};
        std::optional<Move> move{}; ///< The one that leads here from the state in hand.
        Verdict verdict = Verdict::Legal;
    };

    /// The scene must outlive it.
    explicit Figure(const Scene& scene);

    static Area areaOf(const Scene& scene);

    const FigureLook& look() const { return look_; }
    bool placesAll() const { return placesAll_; }
    /// The state that the search or the walk is at.
    State inHand() const { return inHand_; }
    std::vector<Spot> spots() const;
    /// Moves from the state in hand that have no spot.
    int movesLeftOut() const { return movesLeftOut_; }
    /// Nothing for a state that is not in the picture.
    std::optional<QRectF> boundsOf(State state) const;
    /// Of where a move from the state in hand ends.
    std::optional<QRectF> boundsAfter(Move move) const;
    QPainterPath shapeIn(const QRectF& bounds) const;
    std::optional<State> stateAt(QPointF point) const;
    /// The move that a click asks for.
    std::optional<Move> moveAt(QPointF point) const;

private:
    void placeAround();
    void placeMoves();
    QRectF boundsAt(QPointF centre, State state, double side) const;

    const Scene& scene_;
    const FigureLook& look_;
    const MaplessRules& rules_;
    bool placesAll_;
    State inHand_;
    std::vector<Spot> around_; ///< Unless it places all. The state in hand comes first.
    int movesLeftOut_ = 0;
};

/// The size of a disc with this name in it, which a long name draws out.
QSizeF sizeOfNamed(const QString& name);

/// The line between two states' shapes, in pixels.
class FigureLine {
public:
    FigureLine(const Camera& camera, const QRectF& from, const QRectF& to, double bow);

    QPointF pointAt(double share) const { return arc_.pointAt(first_ + (last_ - first_) * share); }
    void paint(QPainter& painter, const QPen& pen, bool hasHead, double progress = 1) const;

private:
    Arc arc_;
    QRectF loop_; ///< In its place, from a state to itself.
    double first_ = 0;
    double last_ = 1;
};

/// All but the backdrop.
void paintFigure(const PaintContext& context, const Scene& scene);
/// A word or a number that stays clear of the lines under it.
void paintNote(const PaintContext& context, QPointF pixel, const QString& text, double cells,
               QColor colour);
/// In smaller type, and then cut short, to fit `room`.
void paintName(QPainter& painter, const QRectF& room, const QString& name, double pixels,
               QColor colour);

} // namespace gridwave

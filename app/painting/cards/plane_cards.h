#pragma once

#include "app/painting/scene/boards.h"
#include "app/painting/scene/scene.h"

namespace gridwave {

/// The visited array as it really is: a card with a small board for each plane.
class PlaneCards {
public:
    /// Lays the cards out in `rect`, each showing `area` of the map.
    PlaneCards(const Frame& frame, Area area, const QRectF& rect);

    void paint(QPainter& painter, const Theme& theme, std::optional<State> pointed,
               Canvas* canvas) const;

    std::optional<State> stateAt(QPointF pixel) const;
    QPointF centreOf(State state) const;

private:
    struct Card {
        QRectF rect;
        Camera camera;
    };

    void paintHeading(const PaintContext& context, int place) const;
    void paintBoard(const PaintContext& context, int place) const;
    const Card& cardOf(int place) const { return cards_.at(static_cast<std::size_t>(place)); }

    const Frame& frame_;
    QRectF rect_;
    Area area_;
    Boards boards_;
    std::vector<Card> cards_;
};

} // namespace gridwave

#pragma once

#include "app/painting/scene/scene.h"

#include <QRectF>

#include <vector>

namespace gridwave {

constexpr double laneGap = 8;

/// Where everything stands in one picture of a race: a card for each
/// lane. Type grows with the picture, so that a full screen can be read from afar.
struct RaceLayout {
    /// How a lane's title gives its counts. Beside a scoreboard, it leaves them to that.
    enum class Counts : std::uint8_t { None, BesideName, BelowName, Large };

    /// The parts of one lane's card, from the top. Those that there is no room for are empty.
    struct Card {
        QRectF whole;
        QRectF title;
        QRectF code;
        QRectF board;
        QRectF queue;
        Counts counts;
    };

    RaceLayout(const Scene& scene, const QRectF& picture);

    QRectF roomOfBoard(const Scene& scene, std::size_t lane) const;
    /// `first` looks at the first lane's board.
    Camera cameraOf(const Scene& scene, std::size_t lane, Camera first) const;
    /// The nearest, if the pixel is in none.
    std::size_t laneAt(QPointF pixel) const;

    double scale;
    QRectF explanation; ///< Of a mistake, above the cards.
    QRectF scoreboard;  ///< Beside the cards, if their boards have no use for the width.
    std::vector<Card> cards;
};

} // namespace gridwave

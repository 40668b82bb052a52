#include "app/painting/race/race_layout.h"

#include <QLineF>

#include <algorithm>

namespace gridwave {
namespace {

constexpr double laneGap = 8;

QRectF takeTop(QRectF& rest, double height)
{
    const QRectF top(rest.topLeft(), QSizeF(rest.width(), std::round(height)));
    rest.setTop(top.bottom());
    return top;
}

QRectF takeBottom(QRectF& rest, double height)
{
    rest.setBottom(rest.bottom() - std::round(height));
    return {rest.bottomLeft(), QSizeF(rest.width(), std::round(height))};
}

/// The room that a board's rulers take, across and down.
constexpr double marginsOfLane = 40;

double cellSizeOn(const RaceLayout::Card& card, const Scene& scene)
{
    return std::min((card.board.width() - marginsOfLane) / scene.shownArea().columns,
                    (card.board.height() - marginsOfLane) / scene.shownArea().rows);
}

/// The board keeps at least half of the card, so the queue may have to go.
RaceLayout::Card cardIn(const QRectF& whole, const Scene& scene, double scale)
{
    const RaceOnShow& shown = scene.race.value();
    const bool hasCode =
        std::ranges::any_of(shown.race->lineUp, [](const Entrant& any) { return any.mistake; });
    QRectF rest = whole;
    const Area area = scene.shownArea();
    const double spare =
        whole.height() - marginsOfLane - (whole.width() - marginsOfLane) * area.rows / area.columns;
    const bool hasSpareHeight = spare > 116 * scale && whole.width() > 380 * scale && !hasCode
        && !shown.hasQueues && !kindOf(scene.view).spreadsStates;
    const double usual = whole.width() < 560 * scale ? 50 : 34;
    const QRectF title = takeTop(rest, (hasSpareHeight ? 112 : usual) * scale);
    const QRectF code = takeTop(rest, hasCode ? 32 * scale : 0);
    const bool hasQueue = shown.hasQueues && rest.height() - 68 * scale >= whole.height() * 0.45;
    const QRectF queue = takeBottom(rest, hasQueue ? 68 * scale : 0);
    const RaceLayout::Card under{whole, title, code,
                                 rest.adjusted(1 - laneGap, 1, 0, hasQueue ? -1 : 0), queue};
    if (hasCode || hasQueue || kindOf(scene.view).spreadsStates)
        return under;
    // In a low card, the title takes less from the board if it stands beside it.
    const double wanted =
        marginsOfLane + (whole.height() - marginsOfLane) * area.columns / area.rows;
    const double side = std::round(std::clamp(whole.width() - wanted, 176 * scale, 230 * scale));
    const RaceLayout::Card beside{whole,
                                  {whole.topLeft(), QSizeF(side, whole.height())},
                                  {},
                                  whole.adjusted(side + 1, 0, 0, 0),
                                  {}};
    return cellSizeOn(beside, scene) > 1.05 * cellSizeOn(under, scene) ? beside : under;
}

std::vector<RaceLayout::Card> cardsIn(const QRectF& room, int across, const Scene& scene,
                                      double scale)
{
    const auto count = static_cast<int>(scene.lanes.size());
    const int down = (count + across - 1) / across;
    const QSizeF size(std::floor((room.width() + laneGap) / across) - laneGap,
                      std::floor((room.height() + laneGap) / down) - laneGap);
    std::vector<RaceLayout::Card> cards;
    for (int lane = 0; lane < count; ++lane) {
        const auto [row, column] = std::div(lane, across);
        const int missing = std::max(0, (row + 1) * across - count);
        const QPointF corner(std::floor((column + missing / 2.0) * (size.width() + laneGap)),
                             row * (size.height() + laneGap));
        cards.push_back(cardIn({room.topLeft() + corner, size}, scene, scale));
    }
    return cards;
}

} // namespace

RaceLayout::RaceLayout(const Scene& scene, const QRectF& picture)
    : scale(std::clamp(std::min(picture.width() / 940, picture.height() / 470), 0.75, 4.0))
{
    if (scale > 1 && scale < 1.45)
        scale = 1; // A window on a desk has the same type as its panels.
    QRectF rest = inset(picture.toRect(), laneGap);
    const auto count = static_cast<int>(scene.lanes.size());
    if (const RaceOnShow& shown = scene.race.value();
        shown.race->comparison && shown.hasSentences) {
        explanation = takeTop(rest, 34 * scale);
        takeTop(rest, laneGap / 2);
    }
    if (scene.view == View::Graph) { // A graph is wide.
        cards = cardsIn(rest, (count + 1) / 2, scene, scale);
        return;
    }
    // One row is easier to compare along, so two must make the boards larger.
    cards = cardsIn(rest, count, scene, scale);
    if (std::vector<Card> twoRows = cardsIn(rest, (count + 1) / 2, scene, scale);
        cellSizeOn(twoRows.front(), scene) > 1.05 * cellSizeOn(cards.front(), scene))
        cards = std::move(twoRows);
}

QRectF RaceLayout::roomOfBoard(const Scene& scene, std::size_t lane) const
{
    const Scene& own = scene.lanes.at(lane);
    return own.painter().roomOfBoard(own, cards.at(lane).board);
}

/// Lanes may have reached different numbers of floors, whose boards then differ in size.
Camera RaceLayout::cameraOf(const Scene& scene, std::size_t lane, Camera first) const
{
    const QRectF room = roomOfBoard(scene, lane);
    first.zoom *=
        std::min(room.width() / first.viewport.width(), room.height() / first.viewport.height());
    first.viewport = room;
    first.picture = cards.at(lane).board;
    return first;
}

std::size_t RaceLayout::laneAt(QPointF pixel) const
{
    const auto away = [pixel](const Card& card) {
        return QLineF(pixel, card.whole.center()).length();
    };
    return static_cast<std::size_t>(std::ranges::min_element(cards, {}, away) - cards.begin());
}

} // namespace gridwave

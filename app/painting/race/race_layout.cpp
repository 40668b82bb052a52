#include "app/painting/race/race_layout.h"

#include <QLineF>

#include <algorithm>

namespace gridwave {
namespace {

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

using Counts = RaceLayout::Counts;

bool showsCode(const Scene& scene)
{
    return std::ranges::any_of(scene.race.value().race->lineUp,
                               [](const Entrant& any) { return any.mistake; });
}

/// Whether a card has only a title and one board.
bool isPlainRace(const Scene& scene)
{
    return !showsCode(scene) && !scene.race.value().hasQueues && !kindOf(scene.view).spreadsStates;
}

Counts countsFitting(const QRectF& whole, const Scene& scene, double scale)
{
    const Area area = scene.shownArea();
    const double spare =
        whole.height() - marginsOfLane - (whole.width() - marginsOfLane) * area.rows / area.columns;
    if (spare > 116 * scale && whole.width() > 380 * scale && isPlainRace(scene))
        return Counts::Large;
    return whole.width() < 560 * scale ? Counts::BelowName : Counts::BesideName;
}

/// The board keeps at least half of the card, so the queue may have to go.
RaceLayout::Card cardIn(const QRectF& whole, const Scene& scene, double scale, Counts counts)
{
    constexpr std::array heightsOfTitle{28, 34, 50, 112};
    QRectF rest = whole;
    const QRectF title = takeTop(rest, heightsOfTitle.at(static_cast<std::size_t>(counts)) * scale);
    const QRectF code = takeTop(rest, showsCode(scene) ? 32 * scale : 0);
    const bool hasQueue =
        scene.race.value().hasQueues && rest.height() - 68 * scale >= whole.height() * 0.45;
    const QRectF queue = takeBottom(rest, hasQueue ? 68 * scale : 0);
    return {whole, title, code, rest.adjusted(1 - laneGap, 1, 0, hasQueue ? -1 : 0), queue, counts};
}

std::vector<RaceLayout::Card> cardsIn(const QRectF& room, int across, const Scene& scene,
                                      double scale, bool hasCounts)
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
        const QRectF whole(room.topLeft() + corner, size);
        cards.push_back(cardIn(whole, scene, scale,
                               hasCounts ? countsFitting(whole, scene, scale) : Counts::None));
    }
    return cards;
}

/// One row is easier to compare along, so two must make the boards larger. A graph is wide.
std::vector<RaceLayout::Card> bestCardsIn(const QRectF& room, const Scene& scene, double scale,
                                          bool hasCounts)
{
    const auto count = static_cast<int>(scene.lanes.size());
    const auto oneRow = cardsIn(room, count, scene, scale, hasCounts);
    const auto twoRows = cardsIn(room, (count + 1) / 2, scene, scale, hasCounts);
    const bool isLarger =
        cellSizeOn(twoRows.front(), scene) > 1.05 * cellSizeOn(oneRow.front(), scene);
    return isLarger || scene.view == View::Graph ? twoRows : oneRow;
}

} // namespace

RaceLayout::RaceLayout(const Scene& scene, const QRectF& picture)
    : scale(std::clamp(std::min(picture.width() / 940, picture.height() / 470), 0.75, 4.0))
{
    if (scale > 1 && scale < 1.45)
        scale = 1; // A window on a desk has the same type as its panels.
    QRectF rest = inset(picture.toRect(), laneGap);
    if (const RaceOnShow& shown = scene.race.value();
        shown.race->comparison && shown.hasSentences) {
        explanation = takeTop(rest, 34 * scale);
        takeTop(rest, laneGap / 2);
    }
    cards = bestCardsIn(rest, scene, scale, true);
    if (!isPlainRace(scene) || rest.height() < 340 * scale)
        return;
    const double width = std::round(280 * scale);
    if (std::vector<Card> narrower =
            bestCardsIn(rest.adjusted(0, 0, -width - laneGap, 0), scene, scale, false);
        cellSizeOn(narrower.front(), scene) >= cellSizeOn(cards.front(), scene)) {
        cards = std::move(narrower);
        scoreboard = rest.adjusted(rest.width() - width, 0, 0, 0);
    }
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

#include "app/painting/race/lane_title.h"

#include "app/base/wording/race_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/tools/text.h"

#include <QPainter>

namespace gridwave {
namespace {

/// A comparison gives its two answers at once. A race keeps each until it is found.
bool tellsResult(const Scene& scene, const Lane& lane)
{
    return !scene.hidesRoute && (scene.race->race->comparison || lane.hasEndedBy(scene.race->tick));
}

bool isOver(const RaceOnShow& shown)
{
    return std::ranges::all_of(shown.race->lanes,
                               [&](const Lane& lane) { return lane.hasEndedBy(shown.tick); });
}

/// It grows with the states expanded, and the lane that needs the most fills it.
void paintLaneBar(QPainter& painter, QRectF bar, const Scene& scene, std::size_t index,
                  const Theme& theme)
{
    const Race& race = *scene.race.value().race;
    painter.fillRect(bar, theme.line);
    bar.setWidth(bar.width() * scene.lanes.at(index).frame.value().tally().expanded
                 / greatestTallyOf(race).expanded);
    painter.fillRect(bar, penOfLane(race, index, theme, 1).color());
}

/// How far from the start a lane is at work. Nothing once it has ended.
QString depthNoteOn(const Scene& scene, std::size_t index)
{
    const Frame& frame = scene.lanes.at(index).frame.value();
    if (!frame.current() || scene.race->race->lanes.at(index).hasEndedBy(scene.race->tick))
        return {};
    return (frame.countsCosts() ? Words::tr("cost %1") : Words::tr("depth %1"))
        .arg(numberText(frame.distance()));
}

/// Side by side, each large and above its name.
void paintLaneFigures(QPainter& painter, const QRectF& rect, const Frame& frame, const Theme& theme,
                      double scale)
{
    const std::array<std::pair<QString, QString>, 3> figures{
        {{numberText(frame.tally().expanded), Words::tr("expanded")},
         {numberText(frame.queueLength()), Words::tr("waiting")},
         {numberText(frame.tally().largestFrontier), Words::tr("waiting at most")}}};
    QRectF room(rect.topLeft(), QSizeF(rect.width() / figures.size(), 32 * scale));
    for (const auto& [number, name] : figures) {
        drawFittedText(painter, room, number, interfaceFont(25 * scale, QFont::DemiBold),
                       theme.text);
        drawLineOfText(painter, room.bottomLeft() + QPointF(0, 8 * scale), Qt::AlignLeft, name,
                       interfaceFont(13 * scale), theme.faintText);
        room.translate(room.width(), 0);
    }
}

} // namespace

QPen penOfLane(const Race& race, std::size_t lane, const Theme& theme, double width)
{
    const std::array colours{race.comparison ? theme.target : theme.accent, theme.current,
                             theme.stair, theme.target};
    const std::array<QList<double>, mostEntrants> dashes{{{}, {3, 1.2}, {1, 1}, {3.4, 1, 1, 1}}};
    QPen pen(colours.at(lane), width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (lane > 0)
        pen.setDashPattern(dashes.at(lane));
    return pen;
}

Tally greatestTallyOf(const Race& race)
{
    Tally greatest{.expanded = 1, .largestFrontier = 1};
    for (const Lane& lane : race.lanes) {
        const Tally last = lane.recording.lastFrame().tally();
        greatest.expanded = std::max(greatest.expanded, last.expanded);
        greatest.largestFrontier = std::max(greatest.largestFrontier, last.largestFrontier);
    }
    return greatest;
}

QStringList raceRowOf(const Scene& scene, std::size_t lane)
{
    const Race& race = *scene.race.value().race;
    const Lane& own = race.lanes.at(lane);
    const Tally tally = scene.lanes.at(lane).frame.value().tally();
    const QString pending = own.hasEndedBy(scene.race->tick) ? "?" : "…";
    return {titleOf(own, race), numberText(tally.expanded), numberText(tally.largestFrontier),
            tellsResult(scene, own)
                ? resultText(own.result, race.comparison ? own.result : race.best, *scene.puzzle)
                : pending};
}

void paintRaceCard(QPainter& painter, const QRectF& rect, const Theme& theme)
{
    fillCard(painter, inset(rect, -1), theme.line, 9);
    fillCard(painter, rect, theme.surface);
}

void paintLaneTitle(QPainter& painter, const RaceLayout& layout, const Scene& scene,
                    std::size_t index, const Theme& theme)
{
    using Counts = RaceLayout::Counts;
    const QRectF& rect = layout.cards.at(index).title;
    const Counts counts = layout.cards.at(index).counts;
    const double scale = layout.scale;
    const Race& race = *scene.race.value().race;
    const Lane& lane = race.lanes.at(index);
    if (!race.comparison && !scene.hidesRoute && isOver(*scene.race) && race.isWonBy(lane))
        painter.fillPath(roundedShape(inset(rect, 2), 7), theme.tint(theme.target, 0.2));

    const QStringList row = raceRowOf(scene, index);
    const bool isTall = counts == Counts::Large;
    const QFont bold = interfaceFont((isTall ? 17 : 14) * scale, QFont::DemiBold);
    const QFont plain = interfaceFont(13 * scale);
    const QString result = tellsResult(scene, lane) ? row[3] : QString();
    const QString tally = counts == Counts::None
        ? depthNoteOn(scene, index)
        : Words::tr("%1 expanded · at most %2 waiting").arg(row[1], row[2]);
    const QColor verdict =
        mixed(lane.result == race.best ? theme.target : theme.current, theme.text, 0.25);
    QRectF first = rect.adjusted(10 * scale, 1, -10 * scale, 0);
    first.setHeight(std::min((isTall ? 40 : 29) * scale, rect.height() - 2));
    painter.setPen(penOfLane(race, index, theme, 2.6 * scale));
    painter.drawLine(QLineF(0, 0, 22 * scale, 0).translated(first.left(), first.center().y()));
    const auto lineAt = [&](double top, double height) {
        return QRectF(rect.left() + 10 * scale, rect.top() + top * scale, rect.width() - 20 * scale,
                      height * scale);
    };
    first.setLeft(first.left() + 30 * scale);
    if (counts != Counts::None)
        paintLaneBar(painter, lineAt(isTall ? 42 : rect.height() / scale - 4, isTall ? 6 : 3),
                     scene, index, theme);

    const auto takeRight = [&](double wanted, double share) {
        const double width = std::min(wanted + 2, first.width() * share);
        first.setRight(first.right() - width - 12 * scale);
        return QRectF(first.right() + 12 * scale, first.top(), width, first.height());
    };
    if (!result.isEmpty())
        drawFittedText(painter, takeRight(widthOf(result, bold), 0.5), result, bold, verdict);
    if (isTall)
        paintLaneFigures(painter, lineAt(54, 52), scene.lanes.at(index).frame.value(), theme,
                         scale);
    else
        drawFittedText(painter,
                       counts == Counts::BelowName ? lineAt(26, 18)
                                                   : takeRight(widthOf(tally, plain), 0.6),
                       tally, plain, theme.faintText);
    drawFittedText(painter, first, row[0], bold, theme.text);
}

} // namespace gridwave

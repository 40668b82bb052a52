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

void paintLaneTitle(QPainter& painter, const QRectF& rect, const Scene& scene, std::size_t index,
                    const Theme& theme, double scale)
{
    const Race& race = *scene.race.value().race;
    const Lane& lane = race.lanes.at(index);
    if (!race.comparison && !scene.hidesRoute && isOver(*scene.race) && race.isWonBy(lane))
        painter.fillPath(roundedShape(inset(rect, 2), 7), theme.tint(theme.target, 0.2));

    const QStringList row = raceRowOf(scene, index);
    const QFont bold = interfaceFont(14 * scale, QFont::DemiBold);
    const QFont plain = interfaceFont(13 * scale);
    const QString result = tellsResult(scene, lane) ? row[3] : QString();
    const QString tally = Words::tr("%1 expanded · at most %2 waiting").arg(row[1], row[2]);
    const bool hasTwoLines = rect.height() > 40 * scale;
    QRectF first = rect.adjusted(10 * scale, 1, -10 * scale, hasTwoLines ? -17 * scale : 0);
    painter.setPen(penOfLane(race, index, theme, 2.6 * scale));
    painter.drawLine(QLineF(0, 0, 22 * scale, 0).translated(first.left(), first.center().y()));
    first.setLeft(first.left() + 30 * scale);

    const auto takeRight = [&](double wanted, double share) {
        const double width = std::min(wanted + 2, first.width() * share);
        first.setRight(first.right() - width - 12 * scale);
        return QRectF(first.right() + 12 * scale, first.top(), width, first.height());
    };
    const QColor verdict =
        mixed(lane.result == race.best ? theme.target : theme.current, theme.text, 0.25);
    drawFittedText(painter, takeRight(widthOf(result, bold), 0.5), result, bold, verdict);
    if (hasTwoLines)
        drawFittedText(painter, {first.bottomLeft() - QPointF(0, 4), rect.bottomRight()}, tally,
                       plain, theme.faintText);
    else if (widthOf(row[0], bold) + widthOf(tally, plain) + 16 * scale < first.width())
        drawFittedText(painter, takeRight(widthOf(tally, plain), 1), tally, plain, theme.faintText);
    drawFittedText(painter, first, row[0], bold, theme.text);
}

} // namespace gridwave

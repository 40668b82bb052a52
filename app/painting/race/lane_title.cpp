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
    const auto expandedIn = [](const Frame& frame) {
        return static_cast<double>(frame.tally().expanded);
    };
    double most = 1;
    for (const Lane& lane : race.lanes)
        most = std::max(most, expandedIn(lane.recording.lastFrame()));
    painter.fillRect(bar, theme.line);
    bar.setWidth(bar.width() * expandedIn(scene.lanes.at(index).frame.value()) / most);
    painter.fillRect(bar, penOfLane(race, index, theme, 1).color());
}

/// Each number with its name.
std::array<std::pair<QString, QString>, 3> figuresOf(const Frame& frame)
{
    return {{{numberText(frame.tally().expanded), Words::tr("expanded")},
             {numberText(frame.queueLength()), Words::tr("waiting")},
             {numberText(frame.tally().largestFrontier), Words::tr("waiting at most")}}};
}

/// Side by side, each large and above its name.
void paintLaneFigures(QPainter& painter, const QRectF& rect, const Frame& frame, const Theme& theme,
                      double scale)
{
    const auto figures = figuresOf(frame);
    QRectF room(rect.topLeft(), QSizeF(rect.width() / figures.size(), 32 * scale));
    for (const auto& [number, name] : figures) {
        drawFittedText(painter, room, number, interfaceFont(25 * scale, QFont::DemiBold),
                       theme.text);
        drawLineOfText(painter, room.bottomLeft() + QPointF(0, 8 * scale), Qt::AlignLeft, name,
                       interfaceFont(13 * scale), theme.faintText);
        room.translate(room.width(), 0);
    }
}

/// One above another, each large and before its name, as many as fit.
void paintStackedFigures(QPainter& painter, const QRectF& rect, const Frame& frame,
                         const Theme& theme, double scale)
{
    const double height = std::clamp(rect.height() / 3 - 0.1, 30 * scale, 54 * scale);
    const QFont large = interfaceFont(0.3 * height + 13 * scale, QFont::DemiBold);
    QRectF line(rect.topLeft(), QSizeF(rect.width(), height));
    for (const auto& [number, name] : figuresOf(frame)) {
        if (line.bottom() > rect.bottom())
            return;
        const double width =
            std::clamp(widthOf(number, large) + 2, 1.45 * large.pixelSize(), rect.width() / 2);
        drawFittedText(painter, {line.topLeft(), QSizeF(width, line.height())}, number, large,
                       theme.text);
        drawFittedText(painter, line.adjusted(width + 6 * scale, 4 * scale, 0, 0), name,
                       interfaceFont(13 * scale), theme.faintText);
        line.translate(0, line.height());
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
    const bool isTall = rect.height() > 80 * scale;
    const bool isAtSide = isTall && rect.width() < 300 * scale;
    const QFont bold = interfaceFont((isTall ? 17 : 14) * scale, QFont::DemiBold);
    const QFont plain = interfaceFont(13 * scale);
    const QString result = tellsResult(scene, lane) ? row[3] : QString();
    const QString tally = Words::tr("%1 expanded · at most %2 waiting").arg(row[1], row[2]);
    const QColor verdict =
        mixed(lane.result == race.best ? theme.target : theme.current, theme.text, 0.25);
    const bool hasTwoLines = rect.height() > 40 * scale;
    QRectF first = rect.adjusted(10 * scale, 1, -10 * scale, 0);
    first.setHeight((isTall ? 40 : 29) * scale);
    painter.setPen(penOfLane(race, index, theme, 2.6 * scale));
    painter.drawLine(QLineF(0, 0, 22 * scale, 0).translated(first.left(), first.center().y()));
    const auto lineAt = [&](double top, double height) {
        return QRectF(rect.left() + 10 * scale, rect.top() + top * scale, rect.width() - 20 * scale,
                      height * scale);
    };
    first.setLeft(first.left() + 30 * scale);
    paintLaneBar(painter, lineAt(isTall ? 42 : rect.height() / scale - 4, isTall ? 6 : 3), scene,
                 index, theme);
    if (isAtSide) {
        drawFittedText(painter, first, row[0], bold, theme.text);
        const double foot = std::min(rect.height() / scale - 52, 222.0);
        paintStackedFigures(painter, lineAt(56, foot - 56), scene.lanes.at(index).frame.value(),
                            theme, scale);
        return drawFittedText(painter, lineAt(foot, 50), result,
                              interfaceFont(22 * scale, QFont::DemiBold), verdict);
    }

    const auto takeRight = [&](double wanted, double share) {
        const double width = std::min(wanted + 2, first.width() * share);
        first.setRight(first.right() - width - 12 * scale);
        return QRectF(first.right() + 12 * scale, first.top(), width, first.height());
    };
    drawFittedText(painter, takeRight(widthOf(result, bold), 0.5), result, bold, verdict);
    if (isTall)
        paintLaneFigures(painter, lineAt(54, 52), scene.lanes.at(index).frame.value(), theme,
                         scale);
    else
        drawFittedText(painter,
                       hasTwoLines ? lineAt(26, 18) : takeRight(widthOf(tally, plain), 0.6), tally,
                       plain, theme.faintText);
    drawFittedText(painter, first, row[0], bold, theme.text);
}

} // namespace gridwave

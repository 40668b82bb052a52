#include "app/painting/board/floors_leaps.h"

#include "app/base/wording/narration.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/search_painter.h"
#include "app/painting/board/tag_place.h"

#include <QtMath>

namespace gridwave {
namespace {

/// The numbers and blocks of the states near both ends of a leap, but for those at the ends
/// themselves, and the target on each floor.
Surroundings numbersAround(const Scene& scene, const Floors& floors, const Camera& camera, Leg leg)
{
    Surroundings around{camera.picture};
    for (int place = 0; scene.landmarks.target && place < floors.boards().count(); ++place) {
        const Camera& own = floors.cameraAt(place);
        around.obstacles.push_back(inset(
            {own.ground().map(centreOf(*scene.landmarks.target)), QSizeF(0, 0)}, -0.4 * own.zoom));
    }
    for (const State end : {leg.from, leg.to}) {
        if (!scene.frame || !floors.showShapes())
            break;
        forEachCell(
            Area::between(end.cell, end.cell).grownBy(4).within(scene.map->area()), [&](Cell cell) {
                const State state{cell, end.plane};
                if (state != leg.from && state != leg.to
                    && scene.frame->statusOf(state) != Status::Unseen)
                    around.obstacles.push_back(inset(
                        {floors.pixelOf(state),
                         scene.look().isWalker() ? floors.pixelOf(state) : floors.footOf(state)},
                        -0.19 * camera.zoom));
            });
    }
    return around;
}

/// It bends upwards, unless that would take it to the names at the top.
Arc leapBetween(QPointF from, QPointF to, const Camera& camera, const Surroundings& around)
{
    const QLineF chord(from, to);
    const bool sags = chord.length() > 3 * camera.zoom
        && std::max(from.y(), to.y()) < camera.picture.top() + 0.3 * camera.picture.height();
    // Between neighbours it swings wide, or it would be lost between its ends.
    const double least = chord.length() < 1.1 * camera.zoom ? 1.7 * camera.zoom : 0;
    return Arc::leap(from, to, std::max(least, 24 + 0.16 * chord.length()) * (sags ? -1 : 1),
                     around);
}

/// It keeps off the numbers at both its ends.
void paintLeap(const PaintContext& context, const Arc& arc, const QPen& pen, double progress)
{
    const double reach = std::clamp(context.camera.zoom * 0.22, 3.0, 18.0);
    const auto boxAt = [&](double share) {
        return inset({arc.pointAt(share), QSizeF(0, 0)}, -reach);
    };
    const double start = arc.exitFrom(
        boxAt(0).adjusted(-0.4 * reach, 0, 0.4 * reach, reach)); // A solid is under it.
    arc.paintArrow(context, start,
                   std::lerp(start, arc.entryInto(boxAt(1)), std::max(0.15, progress)), pen);
}

void paintVerdictOnFloor(const PaintContext& context, const Scene& scene, const Floors& floors,
                         const Attempt& attempt, const Arc& leap)
{
    const QPointF landing = leap.pointAt(1);
    const Frame& frame = scene.frame.value();
    const auto boxAt = [&](QPointF pixel) {
        return inset({pixel, QSizeF(0, 0)}, -std::min(context.camera.zoom * 0.4, 40.0));
    };
    const State landed = floors.has(attempt.step.to) ? attempt.step.to : frame.lastTaken();

    Surroundings around{context.camera.picture,
                        {boxAt(leap.pointAt(leap.entryInto(boxAt(landing))))}};
    forEachCell(Area::between(landed.cell, landed.cell).grownBy(4), [&](Cell cell) {
        if (const State state{cell, landed.plane}; frame.statusOf(state) != Status::Unseen)
            around.obstacles.push_back(boxAt(floors.pixelOf(state)) | boxAt(floors.footOf(state)));
    });
    const QFont font = interfaceFont(12 * context.theme.typeScale, QFont::DemiBold);
    const QString label = outcomeLabel(frame, attempt);
    drawTag(context.painter, clearestPlaceBeside(boxAt(landing), tagSizeOf(label, font), around),
            label, font, colourOf(attempt.outcome, context.theme), around.room);
}

/// Refused, or back to a visited state on its own floor. Among a state's other moves it is clutter.
bool isIdle(const Attempt& attempt, const Frame& frame)
{
    return !attempt.step.isLegal()
        || (!attempt.joins() && attempt.step.to.plane == frame.lastTaken().plane);
}

/// An arc would make it look like a jump.
bool isStepOnItsFloor(Leg leg, const Scene& scene)
{
    return leg.from.plane == leg.to.plane && leg.from != leg.to && runsStraight(*scene.puzzle, leg);
}

/// A refused move ends on the floor, where the actor would have come down.
QPointF endOfLeap(const Attempt& attempt, const Scene& scene, const Floors& floors)
{
    const State from = scene.frame->lastTaken();
    const State to = attempt.step.to;
    if (attempt.step.isLegal())
        return floors.pixelOf(to);
    return floors.footOf(floors.has(to) ? to
                                        : State{scene.look().legOf(from, to).to.cell, from.plane});
}

void paintLeapsOfSearch(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const Frame& frame = scene.frame.value();
    const double width = 3 * std::sqrt(context.theme.typeScale);
    std::vector<QRectF> taken; // By the leaps so far, or two would run as one.
    const auto leapOf = [&](Leg leg, QPointF landing) {
        Surroundings around = numbersAround(scene, floors, context.camera, leg);
        around.obstacles.insert(around.obstacles.end(), taken.begin(), taken.end());
        const QPointF start = floors.pixelOf(leg.from);
        const Arc leap = isStepOnItsFloor(leg, scene)
            ? Arc(start, landing, 0)
            : leapBetween(start, landing, context.camera, around);
        for (int sample = 4; sample < 20; ++sample)
            taken.push_back(inset({leap.pointAt(sample / 20.0), QSizeF(0, 0)}, -9));
        return leap;
    };
    if (const std::optional<WayBack> way = frame.wayBack();
        way && floors.has(way->from) && floors.has(way->to))
        paintLeap(
            context, leapOf({way->from, way->to}, floors.pixelOf(way->to)),
            roundPen(frame.backtracks() ? context.theme.accent : context.theme.current, width),
            eased(scene.attemptProgress));
    for (const Attempt& attempt : frame.latestAttempts()) {
        const bool isAlone = frame.event() == Event::Tried;
        if (!isAlone && isIdle(attempt, frame))
            continue;
        const QColor colour = colourOf(attempt.outcome, context.theme);
        if (attempt.step.isLegal() && !floors.has(attempt.step.to))
            continue;
        const QPointF to = endOfLeap(attempt, scene, floors);
        const State from = frame.current().value();
        const Arc leap = leapOf({from, attempt.step.isLegal() ? attempt.step.to : from}, to);
        paintLeap(context, leap,
                  attempt.joins() ? roundPen(colour, width) : dashedPen(colour, width * 0.7),
                  eased(scene.attemptProgress));
        if (isAlone && scene.attemptProgress > 0.6)
            paintVerdictOnFloor(context, scene, floors, attempt, leap);
    }
}

void paintLeapsOfRoute(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    const auto [first, last] = movesAround(scene, 2);
    const auto footAfter = [&](int moves) {
        return floors.footOf(scene.route->states[static_cast<std::size_t>(moves)]);
    };
    for (int before = first; before < std::min(last, qCeil(scene.routeWalked) + 1); ++before) {
        const std::span leg =
            std::span(scene.route->states).subspan(static_cast<std::size_t>(before), 2);
        if (!floors.has(leg[0]) || !floors.has(leg[1]))
            continue;
        const double walked = scene.routeWalked - before;
        const bool isNow = walked > 0 && walked <= 1;
        const QPen pen = walked > 0
            ? roundPen(isNow ? context.theme.current : context.theme.accent, isNow ? 2.8 : 1.5)
            : dashedPen(context.theme.accent, 1.5);
        paintLeap(context,
                  leapBetween(footAfter(before), footAfter(before + 1), context.camera,
                              {context.camera.picture}),
                  pen, isNow ? eased(walked) : 1);
    }
}

} // namespace

void paintLeaps(const PaintContext& context, const Scene& scene, const Floors& floors)
{
    if (scene.frame)
        paintLeapsOfSearch(context, scene, floors);
    else if (scene.route)
        paintLeapsOfRoute(context, scene, floors);
}

std::pair<int, int> movesAround(const Scene& scene, int reach)
{
    const int now = qCeil(scene.routeWalked);
    return {std::max(0, now - reach), std::min(scene.route->length(), now + reach)};
}

} // namespace gridwave

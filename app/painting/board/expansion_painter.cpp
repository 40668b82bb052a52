#include "app/painting/board/expansion_painter.h"

#include "app/base/wording/narration.h"
#include "app/base/wording/retracing_wording.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/landings.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/route_painter.h"
#include "app/painting/board/search_painter.h"
#include "app/painting/board/tag_place.h"
#include "app/painting/tools/numbers.h"
#include "app/painting/tools/solid.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridwave {
namespace {

void paintCross(const PaintContext& context, QPointF centre, QColor colour, double arm)
{
    context.painter.setPen(roundPen(colour, std::clamp(arm * 0.47, 1.3, 3.0)));
    context.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    context.painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

/// A walker's move from one mark of a cell to another, such as a wait on the stairs.
bool staysPut(const Scene& scene, Leg leg)
{
    return scene.look().isWalker() && leg.from.cell == leg.to.cell && leg.from != leg.to;
}

bool isOnlyFind(const Attempt& attempt, const Frame& frame)
{
    return attempt.joins() && std::ranges::count_if(frame.latestAttempts(), &Attempt::joins) == 1;
}

/// Whether a walker's move is too short to have another mark in its way.
bool isNearestMark(const Scene& scene, Leg leg)
{
    const PuzzleLook& look = scene.look();
    return look.isWalker()
        && QLineF(look.markerCentre(leg.from), look.markerCentre(leg.to)).length() < 0.7;
}

/// In 3D, a move that is refused, or that stays in its cell to no end, shows only when it is the
/// step.
std::vector<Attempt> attemptsShown(const PaintContext& context, const Frame& frame)
{
    std::vector<Attempt> attempts;
    std::ranges::copy_if(frame.latestAttempts(), std::back_inserter(attempts),
                         [&](const Attempt& attempt) {
                             const bool leadsAway = attempt.outcome != Outcome::Refused
                                 && attempt.step.to.cell != frame.lastTaken().cell;
                             return leadsAway || attempt.joins() || context.camera.isFlat()
                                 || frame.event() == Event::Tried;
                         });
    return attempts;
}

/// Where its number is. Marks that share a cell stay low, so as not to hide one another.
double heightOfCurrent(const Scene& scene)
{
    if (standsAsBlock(*scene.frame))
        return blockOfCurrent(*scene.frame).height;
    return scene.puzzle->poseCount() == 1 ? 0.24 : 0.16;
}

/// In 3D, moves go through the air, where no mark hides them.
bool leaps(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    return !context.camera.isFlat() && !leavesBoard(scene, attempt);
}

QPen penOf(const PaintContext& context, const Attempt& attempt)
{
    const QColor colour = colourOf(attempt.outcome, context.theme);
    const double width = context.stroke(0.032, 1.5, 3.6);
    return attempt.joins() ? roundPen(colour, width)
                           : dashedPen(colour, std::max(1.5, 0.75 * width));
}

/// Filled, since so small a ring would not show against the edge of a tile.
void paintCrossedDiscs(const PaintContext& context, const Scene& scene,
                       std::span<const Attempt> attempts)
{
    for (const Attempt& attempt : attempts) {
        if (!endsInStop(scene, attempt))
            continue;
        const QPainterPath disc = landingOf(context, scene, attempt);
        const QColor colour = colourOf(attempt.outcome, context.theme);
        context.painter.setPen(QPen(context.theme.surface, 1.2));
        context.painter.setBrush(colour);
        context.painter.drawPath(disc);
        paintCross(context, disc.boundingRect().center(), inkOn(colour),
                   disc.boundingRect().width() * 0.19);
    }
}

/// A move through a portal, to another storey or off the board. False if it is none of them.
bool paintDetour(const PaintContext& context, const Scene& scene, const Attempt& attempt,
                 const QPen& pen)
{
    const Frame& frame = scene.frame.value();
    const State from = frame.lastTaken();
    const std::optional<Cell> via = scene.puzzle->facts().isTwisted
        ? scene.puzzle->hop(*scene.map, from, attempt.move, frame.distance()).via
        : std::nullopt;
    if (via && via != from.cell) {
        const QLineF way =
            context.camera.ground().map(QLineF(scene.look().markerCentre(from), centreOf(*via)));
        const Arc line(way.p1(), way.p2(), 0);
        const double margin = 0.3 * context.camera.zoom / way.length();
        context.painter.strokePath(line.path(margin, 1 - 1.3 * margin), pen);
        context.painter.fillPath(line.arrowheadAt(1 - margin, pen.widthF() * 3.8), pen.color());
    }
    if (via && attempt.step.to.cell != from.cell)
        paintLeapOnBoard(context, centreOf(*via), centreOf(attempt.step.to.cell), pen.color());
    return via.has_value();
}

/// An arrow to where the move leads: solid if the state is queued, and dashed if it is not.
void paintAttempt(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const PuzzleLook& look = scene.look();
    const auto [from, to] = legOf(scene, attempt);
    const QPen pen = penOf(context, attempt);
    const QColor colour = pen.color();
    const double width = pen.widthF();
    const bool isRefused = attempt.outcome == Outcome::Refused;
    const QPainterPath halo = landingOf(context, scene, attempt);
    if (leavesBoard(scene, attempt) || isHeldBack(scene, attempt)) { // Too short a way for an arc.
        context.painter.setPen(pen);
        return context.painter.drawLine(context.camera.ground().map(look.markerCentre(from)),
                                        halo.boundingRect().center());
    }

    const bool isAlone = scene.frame->event() == Event::Tried;
    if (isRefused && isAlone) {
        context.painter.fillPath(halo, context.theme.surface);
        paintCross(context, halo.boundingRect().center(), colour, context.stroke(0.06, 2, 7));
    }
    if (attempt.joins() ? context.camera.isFlat() : isAlone) // In 3D a new mark has its own ring.
        context.painter.strokePath(
            halo, isRefused ? dashedPen(colour, width * 0.7) : roundPen(colour, width * 0.8));
    if (leaps(context, scene, attempt) || paintDetour(context, scene, attempt, pen))
        return;

    if (!isAlone && staysPut(scene, {from, to}) && !isOnlyFind(attempt, *scene.frame))
        return; // It would cross the others.

    Arc arc(context.camera, look, from, to);
    // A move back to a visited state bends, or it would lie on the way from the start.
    if (attempt.outcome != Outcome::AlreadyReached && from.cell != to.cell
        && (runsStraight(*scene.puzzle, {from, to}) || isNearestMark(scene, {from, to})))
        arc = Arc(arc.pointAt(0), arc.pointAt(1), 0);
    arc.shiftEnd(halo.boundingRect().center() - arc.pointAt(1));
    const double end =
        arc.entryInto(halo.boundingRect()) * std::max(0.25, eased(scene.attemptProgress));
    context.painter.strokePath(arc.path(0, end - 0.04), pen);
    context.painter.fillPath(arc.arrowheadAt(end, context.stroke(0.11, 5.7, 13)), colour);
}

/// From the edge of the current state. A short one swings wide, or it would be lost between its
/// ends.
void paintLeapOf(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const Camera& camera = context.camera;
    const Leg leg = legOf(scene, attempt);
    const QPointF foot = camera.ground().map(scene.look().markerCentre(leg.from));
    const QPointF top = foot + liftTo(heightOfCurrent(scene), camera);
    const bool waits =
        attempt.step.isLegal() && scene.frame->statusOf(attempt.step.to) == Status::Waiting;
    const QRectF landing = landingOf(context, scene, attempt)
                               .boundingRect()
                               .translated(liftTo(waits ? heightOfWaiting(camera) : 0, camera));
    Surroundings around = surroundingsOf(context, scene, leg, landing);
    std::erase_if(around.obstacles, [&](const QRectF& marker) {
        return marker.contains(foot) || marker.contains(landing.center());
    });
    for (QRectF& marker : around.obstacles) // Its edge may be crossed.
        marker = inset({marker.center(), QSizeF(0, 0)}, -0.14 * camera.zoom)
                     .translated(0, -0.04 * camera.zoom);

    const double length = QLineF(top, landing.center()).length() / camera.zoom;
    // Several short arcs would be a knot.
    const bool isShort = length < 0.7 && scene.frame->event() != Event::Tried;
    if (isShort && leg.from.cell == leg.to.cell) // Its ring is enough.
        return;
    if (leg.from.cell == leg.to.cell) // Or it would shrink to slip between its neighbours.
        around.obstacles.clear();
    const bool isNextDoor = scene.look().isWalker() && leg.from.cell != leg.to.cell
        && Area::between(leg.from.cell, leg.from.cell).grownBy(1).contains(leg.to.cell);
    const bool isStraight =
        isShort || (isNextDoor && (scene.puzzle->poseCount() == 1 || length > 0.8));
    const Arc arc = isStraight
        ? Arc(top, landing.center(), 0)
        : Arc::leap(top, landing.center(),
                    camera.zoom * (length < 0.6 ? 0.85 : 0.3 + 0.15 * length), around);
    const QRectF base = haloOf(context, scene.look(), leg.from, 0.01).boundingRect();
    const QRectF block = outlineOfCurrentBlock(*scene.frame, camera).boundingRect();
    const double start = arc.exitFrom(block.isEmpty() ? base | base.translated(top - foot) : block);
    const double end = std::max(start + 0.2, arc.entryInto(inset(landing, 0.07 * camera.zoom)));
    arc.paintArrow(context, start,
                   std::lerp(start, end, std::max(0.25, eased(scene.attemptProgress))),
                   penOf(context, attempt));
}

void paintVerdict(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const QRectF halo = inset(landingOf(context, scene, attempt).boundingRect(), -2);
    if (!inset(context.camera.viewport, -2 * context.camera.zoom).intersects(halo))
        return;
    const QFont font =
        interfaceFont(context.stroke(0.15, 11, 16) * context.theme.typeScale, QFont::DemiBold);
    const QString label = outcomeLabel(scene.frame.value(), attempt);
    drawTag(context.painter,
            clearestPlaceBeside(halo, tagSizeOf(label, font),
                                surroundingsOf(context, scene, legOf(scene, attempt), halo)),
            label, font, colourOf(attempt.outcome, context.theme), context.camera.viewport);
}

/// A walker's mark grows tall, and a block is itself. Its number is on top.
void paintRaised(const PaintContext& context, const Scene& scene, State state)
{
    const PuzzleLook& look = scene.look();
    const QPointF centre = look.markerCentre(state);
    const double height = heightOfCurrent(scene);
    SolidStyle style = solidStyleOf(Status::Current, context);
    const QPainterPath shape = shapeOfMark(context, *scene.puzzle, state.plane);
    QRectF base = shape.boundingRect();
    if (standsAsBlock(*scene.frame)) {
        base = blockOfCurrent(*scene.frame).base;
        style.shading = 0.16;
        style.shine = 0.2;
        paintSolid(context, blockOfCurrent(*scene.frame).at(centre), style);
    } else {
        paintPrism(context, shape.translated(centre), height, style);
    }
    const int number = scene.showsEstimates ? scene.frame->analysis().estimateOf(state)
                                            : scene.frame->distanceOf(state);
    if (const int size = numberSizeFor(number, base.size() * context.camera.zoom, context.theme))
        NumberPainter(context, QFont::DemiBold)
            .paint(number, context.camera.project(raised(centre, height)), size,
                   inkOn(mixed(context.theme.current, Qt::white, style.shine)));
}

/// The line of a move off the board passes under the marks on its way, and the others arch round
/// them.
void paintAttempts(const PaintContext& context, const Scene& scene, const MarkerPainter& markers)
{
    const Frame& frame = scene.frame.value();
    const Cell from = frame.lastTaken().cell;
    const std::vector<Attempt> attempts = attemptsShown(context, frame);
    for (const Attempt& attempt : attempts) {
        if (!leavesBoard(scene, attempt))
            continue;
        paintAttempt(context, scene, attempt);
        forEachCell(Area::between(from, from).grownBy(1).within(frame.map().area()),
                    [&](Cell cell) {
                        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose)
                            markers.paint({cell, frame.planeShown(pose)});
                    });
    }
    for (const Attempt& attempt : attempts) {
        if (!leavesBoard(scene, attempt))
            paintAttempt(context, scene, attempt);
    }
    for (const Attempt& attempt : attempts) {
        if (attempt.step.isLegal())
            markers.paintAt(attempt.step.to, legOf(scene, attempt).to);
    }
    paintCrossedDiscs(context, scene, attempts);
}

/// A walker's marks that share its cell and are in front of it.
void paintMarksInFront(const PaintContext& context, const Scene& scene,
                       const MarkerPainter& markers)
{
    const State current = scene.frame->current().value();
    const auto nearnessOf = [&](State state) {
        return context.camera.ground().map(scene.look().markerCentre(state)).y();
    };
    for (int pose = 0; scene.look().isWalker() && pose < scene.puzzle->poseCount(); ++pose) {
        if (const State other{current.cell, scene.frame->planeShown(pose)};
            nearnessOf(other) > nearnessOf(current))
            markers.paint(other);
    }
}

/// In 3D, with the moves that leap from it.
void paintStanding(const PaintContext& context, const Scene& scene, const MarkerPainter& markers)
{
    paintAttempts(context, scene, markers);
    paintRaised(context, scene, scene.frame->current().value());
    paintMarksInFront(context, scene, markers);
    for (const Attempt& attempt : attemptsShown(context, *scene.frame)) {
        // An arrow back to the parent would lie on the way from the start.
        const bool retraces = scene.frame->event() != Event::Tried && showsWayFromStart(scene)
            && attempt.step.to == scene.frame->parentOf(scene.frame->lastTaken());
        if (leaps(context, scene, attempt) && !retraces)
            paintLeapOf(context, scene, attempt);
    }
}

/// The arrow of a retreat, or of the latest step of tracing the route.
void paintWayBack(const PaintContext& context, const Scene& scene, WayBack way)
{
    const Frame& frame = scene.frame.value();
    const Leg leg = legBack(scene.look(), way);
    const QColor colour = frame.backtracks() ? context.theme.accent : context.theme.current;
    const double width = context.stroke(0.04, 2, 4.2);
    const QRectF halo = haloOf(context, scene.look(), leg.to, 0.02).boundingRect();
    const Arc arc(context.camera, scene.look(), leg.from, leg.to);
    const double end = arc.entryInto(halo) * std::max(0.25, eased(scene.attemptProgress));
    context.painter.strokePath(arc.path(0, end - 0.06), roundPen(colour, width));
    context.painter.fillPath(arc.arrowheadAt(end, width * 3.6), colour);
    MarkerPainter(context, scene).paintAt(way.from, leg.from);
    if (!context.camera.viewport.intersects(halo))
        return;
    const QFont font =
        interfaceFont(context.stroke(0.15, 11, 16) * context.theme.typeScale, QFont::DemiBold);
    const QString label = wayBackLabel(frame);
    drawTag(context.painter,
            clearestPlaceBeside(halo, tagSizeOf(label, font),
                                surroundingsOf(context, scene, leg, halo)),
            label, font, colour, context.camera.viewport);
}

} // namespace

void paintExpansion(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const std::optional<State> current = frame.current();
    if (current && context.camera.zoom < smallestShapeZoom) {
        context.painter.fillPath(haloOf(context, scene.look(), *current, 0), context.theme.current);
    } else if (current) {
        const MarkerPainter markers(context, scene);
        if (context.camera.isFlat()) {
            paintAttempts(context, scene, markers);
            markers.paint(*current);
        } else {
            paintStanding(context, scene, markers);
        }
        if (const std::optional<Cell> second = frame.puzzle().secondCellOf(*current))
            markers.paintAt(*current, {*second, current->plane});
        if (frame.event() == Event::Tried)
            paintVerdict(context, scene, frame.attempts().back());
    }
    if (const std::optional<WayBack> way = frame.wayBack();
        way && context.camera.zoom >= smallestShapeZoom)
        paintWayBack(context, scene, *way);
    if (scene.pointed)
        context.painter.strokePath(haloOf(context, scene.look(), *scene.pointed, 0.05),
                                   roundPen(context.theme.pointer, 3));
}

} // namespace gridwave

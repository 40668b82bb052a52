#include "app/painting/board/search_painter.h"

#include "app/base/wording/narration.h"
#include "app/base/wording/retracing_wording.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/route_painter.h"
#include "app/painting/board/rulers.h"
#include "app/painting/board/tag_place.h"
#include "app/painting/tools/solid.h"

namespace gridwave {
namespace {

template <typename Visit>
void forEachStateInView(const PaintContext& context, const Frame& frame, Visit visit)
{
    const QTransform ground = context.camera.ground();
    const QRectF inView = inset(context.camera.viewport, -2 * context.camera.zoom);
    forEachCell(context.camera.visibleArea().grownBy(1).within(frame.map().area()), [&](Cell cell) {
        if (!inView.contains(ground.map(cornerOf(cell))))
            return;
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose)
            visit(State{cell, frame.planeShown(pose)});
    });
}

/// What an arc is for. The last two have an arrowhead.
enum class ArcKind : std::uint8_t { Tree, Path, PointedPath, Route, Traced, Retreat };

/// A puzzle has only a handful of kinds of arc, so they are stamped like markers.
void stampArc(const PaintContext& context, const Puzzle& puzzle, Leg leg, const QPen& pen,
              ArcKind kind)
{
    const PuzzleLook& look = lookOf(puzzle);
    const State from = leg.from;
    const State to = leg.to;
    const auto draw = [&](const PaintContext& on, State first, State last) {
        const Arc arc(on.camera, look, first, last);
        on.painter.strokePath(arc.path(), pen);
        if (kind >= ArcKind::Traced)
            on.painter.fillPath(arc.arrowheadAt(0.62, 2.5 + 2.6 * pen.widthF()), pen.color());
    };
    if (context.camera.zoom > 100
        || isLongLeap(from, to)) // Then an arc is too large to be worth keeping.
        return draw(context, from, to);
    const State localFrom{from.cell - to.cell, from.plane};
    const QRectF reach =
        inset(QRectF(look.markerCentre(localFrom), look.markerOffset(to.plane)).normalized(), -0.6);
    context.stamp(spriteKeyOfMove(SpriteKind::Arc, puzzle, from, to, static_cast<int>(kind)),
                  context.camera.ground().map(cornerOf(to.cell)), reach,
                  [&](const PaintContext& local) {
                      draw(local, localFrom, {{}, to.plane});
                  });
}

Leg legBack(const PuzzleLook& look, WayBack way)
{
    const Leg forwards = look.legOf(way.to, way.from);
    return {forwards.to, forwards.from};
}

/// Each dead end keeps the arrow by which the search retreated from it.
void paintRetreats(const PaintContext& context, const Frame& frame)
{
    const QPen pen = roundPen(mixed(context.theme.floor, context.theme.accent, 0.85),
                              context.stroke(0.028, 1.4, 2.6) * context.theme.typeScale);
    const std::optional<WayBack> latest = frame.wayBack();
    forEachStateInView(context, frame, [&](State state) {
        if (frame.statusOf(state) != Status::Done || (latest && latest->from == state))
            return;
        if (const std::optional<State> parent = frame.parentOf(state))
            stampArc(context, frame.puzzle(), legBack(lookOf(frame.puzzle()), {state, *parent}),
                     pen, ArcKind::Retreat);
    });
}

/// Its arrows lead from the goal to the parents, until the route is whole and is turned round.
void paintTraced(const PaintContext& context, const Frame& frame)
{
    const PuzzleLook& look = lookOf(frame.puzzle());
    const std::vector<State> path =
        frame.pathTo(frame.stateOfArrival(frame.traced().front()), frame.traced().size());
    if (!showsShapes(context.camera, frame.map()))
        return paintThinPath(context, frame.puzzle(), path, context.theme.current);
    const QPen pen =
        roundPen(context.theme.current, context.stroke(0.03, 2.4, 3.2) * context.theme.typeScale);
    for (const std::size_t place : placesInView(path, frame.puzzle(), context.camera)) {
        if (frame.isTracedWhole() && place > 0)
            stampArc(context, frame.puzzle(), look.legOf(path[place - 1], path[place]), pen,
                     ArcKind::Traced);
        else if (place > 1) // The latest is painted over the states.
            stampArc(context, frame.puzzle(), legBack(look, {path[place], path[place - 1]}), pen,
                     ArcKind::Traced);
    }
}

void paintTree(const PaintContext& context, const Frame& frame)
{
    const PuzzleLook& look = lookOf(frame.puzzle());
    const QPen pen = roundPen(mixed(context.theme.floor, context.theme.accent, 0.75),
                              context.stroke(0.018, 1.1, 2) * context.theme.typeScale);
    forEachStateInView(context, frame, [&](State state) {
        if (const std::optional<State> parent =
                frame.statusOf(state) == Status::Unseen ? std::nullopt : frame.parentOf(state))
            stampArc(context, frame.puzzle(), look.legOf(*parent, state), pen, ArcKind::Tree);
    });
}

void paintPathTo(const PaintContext& context, const Frame& frame, State state, QColor colour)
{

    const PuzzleLook& look = lookOf(frame.puzzle());
    const std::vector<State> path =
        frame.pathWithin(state, context.camera.visibleArea().grownBy(frame.puzzle().longestMove()));
    if (!showsShapes(context.camera, frame.map()))
        return paintThinPath(context, frame.puzzle(), path, colour);
    const bool isRoute = frame.event() == Event::Found && colour == context.theme.current;
    const bool isAside =
        !isRoute && colour == context.theme.current && frame.puzzle().poseCount() > 1;
    const QPen pen = roundPen(isAside ? mixed(context.theme.floor, colour, 0.55) : colour,
                              isRoute ? context.stroke(0.085, 3.2, 10)
                                      : context.stroke(0.03, 2.4, 3.2) * context.theme.typeScale);
    const ArcKind style = isRoute         ? ArcKind::Route
        : colour == context.theme.current ? ArcKind::Path
                                          : ArcKind::PointedPath;
    const bool isCrowded = context.camera.zoom < 48; // Then the markers hide most of each arc.
    for (const std::size_t place : placesInView(path, frame.puzzle(), context.camera)) {
        const State to = place > 0 ? look.legOf(path[place - 1], path[place]).to : path[place];
        if (place > 0)
            stampArc(context, frame.puzzle(), look.legOf(path[place - 1], path[place]), pen, style);
        if (!isCrowded && !isRoute)
            continue;
        context.stamp(
            spriteKey(SpriteKind::Ring, frame.puzzle().poseOf(to), static_cast<int>(style)),
            context.camera.ground().map(look.markerCentre(to)), {-0.5, -0.5, 1, 1},
            [&](const PaintContext& local) {
                local.drawOnFloor(look.markerShape(to.plane), Qt::NoBrush,
                                  roundPen(colour, isRoute ? context.stroke(0.07, 4, 8) : 4));
            });
    }
}

/// A pip along a cell's lower edge for each other memory with which it has been reached.
void paintOtherMemories(const PaintContext& context, const Frame& frame)
{
    std::vector<int> others = Boards::of(frame, 6).planes;
    std::erase_if(others, [&](int plane) {
        return frame.puzzle().memoryOf({{}, plane}) == frame.memoryShown();
    });
    const QTransform ground = context.camera.ground();
    forEachCell(others.empty() ? Area() : context.camera.visibleArea().within(frame.map().area()),
                [&](Cell cell) {
                    QPointF place = cornerOf(cell) + QPointF(0.87, 0.89);
                    for (const int plane : others) {
                        const Status status = frame.statusOf({cell, plane});
                        if (status == Status::Unseen)
                            continue;
                        context.stamp(spriteKey(SpriteKind::Pip, status, 0), ground.map(place),
                                      inset({}, -0.08), [&](const PaintContext& local) {
                                          local.drawOnFloor(discShape({}, 0.055),
                                                            fillOf(status, 1, local.theme),
                                                            outlineOf(status, 0.8, local.theme));
                                      });
                        place.rx() -= 0.145;
                    }
                });
}

void paintFootprint(const PaintContext& context, const Puzzle& puzzle, State state, QColor colour)
{
    // A walker's marks fill its cell, and would crowd a frame.
    const QPen frame =
        lookOf(puzzle).hasWalls() && puzzle.poseCount() > 1 ? QPen(Qt::NoPen) : QPen(colour, 2.2);
    for (const Area area : puzzle.footprints(state))
        context.drawOnFloor(roundedShape(inset(rectOf(area), 0.06), 0.09), faded(colour, 0.12),
                            frame);
}

/// A marker's outline in pixels, with a margin, and large enough to see from any distance.
QPainterPath haloOf(const PaintContext& context, const PuzzleLook& look, State state, double margin)
{
    const QPointF centre = look.markerCentre(state);
    if (context.camera.zoom < smallestShapeZoom)
        return discShape(context.camera.ground().map(centre), 6);
    const QPainterPath shape = look.markerShape(state.plane);
    const QSizeF size = shape.boundingRect().size();
    const QTransform grow =
        QTransform::fromScale(1 + 2 * margin / size.width(), 1 + 2 * margin / size.height());
    return context.camera.ground().map(grow.map(shape).translated(centre));
}

void paintCross(const PaintContext& context, QPointF centre, QColor colour, double arm)
{
    context.painter.setPen(roundPen(colour, std::clamp(arm * 0.47, 1.3, 3.0)));
    context.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    context.painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

Leg legOf(const Scene& scene, const Attempt& attempt)
{
    return scene.look().legOf(scene.frame->lastTaken(), attempt.step.to);
}

/// Whether a refused move ends past the edge of the board, where the rulers are.
bool leavesBoard(const Scene& scene, const Attempt& attempt)
{
    return !attempt.step.isLegal()
        && !inset(rectOf(scene.shownArea()), 0.01)
                .contains(scene.look().markerCentre(legOf(scene, attempt).to));
}

/// The outline of where a move ends, in pixels. One that leaves the board stops at the edge, as a
/// small disc; any other refused one is pulled in if it would land outside the picture.
QPainterPath landingOf(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const auto nearestIn = [](const QRectF& rect, QPointF point) {
        return QPointF(std::clamp(point.x(), rect.left(), rect.right()),
                       std::clamp(point.y(), rect.top(), rect.bottom()));
    };
    const QTransform ground = context.camera.ground();
    const QPointF end = scene.look().markerCentre(legOf(scene, attempt).to);
    if (leavesBoard(scene, attempt))
        return discShape(ground.map(nearestIn(rectOf(scene.shownArea()), end)),
                         context.stroke(0.12, 5, 9));
    const QPainterPath halo = haloOf(context, scene.look(), legOf(scene, attempt).to,
                                     attempt.outcome == Outcome::Refused ? 0 : 0.045);
    const QRectF room = inset(context.camera.viewport, std::min(0.24 * context.camera.zoom, 40.0));
    const bool isPulled = !attempt.step.isLegal()
        && room.contains(ground.map(scene.look().markerCentre(scene.frame->current().value())));
    return isPulled ? halo.translated(nearestIn(room, ground.map(end)) - ground.map(end)) : halo;
}

/// Filled, since so small a ring would not show against the edge of a tile.
void paintEdgeStops(const PaintContext& context, const Scene& scene)
{
    for (const Attempt& attempt : scene.frame->latestAttempts()) {
        if (!leavesBoard(scene, attempt))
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

/// An arrow to where the move leads: solid if the state is queued, and dashed if it is not.
void paintAttempt(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const PuzzleLook& look = scene.look();
    const auto [from, to] = legOf(scene, attempt);
    const QColor colour = colourOf(attempt.outcome, context.theme);
    const double width = context.stroke(0.032, 1.5, 3.6);
    const QPen pen = attempt.joins() ? roundPen(colour, width) : dashedPen(colour, width);
    const bool isRefused = attempt.outcome == Outcome::Refused;
    const QPainterPath halo = landingOf(context, scene, attempt);
    if (leavesBoard(scene, attempt)) { // The way to the edge is too short for an arc.
        context.painter.setPen(pen);
        return context.painter.drawLine(context.camera.ground().map(look.markerCentre(from)),
                                        halo.boundingRect().center());
    }

    Arc arc(context.camera, look, from, to);
    if (!attempt.step.isLegal())
        arc.shiftEnd(halo.boundingRect().center() - arc.pointAt(1));
    const double end =
        arc.entryInto(halo.boundingRect()) * std::max(0.25, eased(scene.attemptProgress));
    context.painter.strokePath(arc.path(0, end - 0.04), pen);
    context.painter.fillPath(arc.arrowheadAt(end, width * 3.8), colour);
    if (isRefused) {
        context.painter.fillPath(halo, context.theme.surface);
        paintCross(context, halo.boundingRect().center(), colour, context.stroke(0.06, 2, 7));
    }
    context.painter.strokePath(
        halo, isRefused ? dashedPen(colour, width * 0.7) : roundPen(colour, width * 0.8));
}

/// The rulers, the markers and the arrow near the end of a move.
Surroundings surroundingsOf(const PaintContext& context, const Scene& scene, Leg leg,
                            const QRectF& halo)
{
    const Frame& frame = scene.frame.value();
    const QPointF arrow = Arc(context.camera, scene.look(), leg.from, leg.to).pointAt(0.6);
    Surroundings around{context.camera.viewport, {halo, inset({arrow, QSizeF(0, 0)}, -12)}};
    for (const RulerLabel& label :
         rulerLabels(context.camera, scene.shownArea(), scene.map->notation()))
        around.keptClear.push_back(inset(label.bounds(), -3));
    const QTransform ground = context.camera.ground();
    std::vector<QRectF> markers(static_cast<std::size_t>(frame.puzzle().poseCount()));
    for (int pose = 0; QRectF & marker : markers)
        marker = haloOf(context, scene.look(), {{}, pose++}, 0).boundingRect();
    forEachCell(Area::between(leg.to.cell, leg.to.cell).grownBy(3), [&](Cell cell) {
        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose) {
            if (frame.statusOf({cell, frame.planeShown(pose)}) != Status::Unseen)
                around.obstacles.push_back(markers[static_cast<std::size_t>(pose)].translated(
                    ground.map(cornerOf(cell)) - ground.map(QPointF())));
        }
    });
    return around;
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

/// In 3D the current state stands up, small enough to hide no other, with its number on top.
void paintRaised(const PaintContext& context, const Scene& scene, State state)
{
    const PuzzleLook& look = scene.look();
    const auto cells = static_cast<double>(scene.puzzle->cellsUnder(state).size());
    const double height = (look.hasWalls() ? 0.16 : 0.45) * look.actorHeight() / cells;
    QRectF base = look.markerShape(state.plane).boundingRect();
    if (!look.hasWalls() && !scene.puzzle->secondCellOf(state)) // A block keeps its proportions.
        base.setSize(rectOf(scene.puzzle->footprint(state)).size() * 0.48);
    base.moveCenter(look.markerCentre(state));
    paintSolid(context, Solid::upright(base, 0, height),
               {.colour = context.theme.current.lighter(112),
                .edge = roundPen(context.theme.current.darker(150), 1.2),
                .shading = 0.18});
    Camera above = context.camera;
    above.viewport.translate(0, context.camera.ground(height).dy() - context.camera.ground().dy());
    const PaintContext onTop{context.painter, above, context.theme};
    MarkerPainter(onTop, scene).paint(state);
}

/// A refused move's line passes under the marks on its way, and the others arch round them.
void paintAttempts(const PaintContext& context, const Scene& scene, const MarkerPainter& markers)
{
    const Frame& frame = scene.frame.value();
    const Cell from = frame.lastTaken().cell;
    for (const Attempt& attempt : frame.latestAttempts()) {
        if (!leavesBoard(scene, attempt))
            continue;
        paintAttempt(context, scene, attempt);
        forEachCell(Area::between(from, from).grownBy(1).within(frame.map().area()),
                    [&](Cell cell) {
                        for (int pose = 0; pose < frame.puzzle().poseCount(); ++pose)
                            markers.paint({cell, frame.planeShown(pose)});
                    });
    }
    for (const Attempt& attempt : frame.latestAttempts()) {
        if (attempt.step.isLegal())
            markers.paintAt(attempt.step.to, legOf(scene, attempt).to);
    }
    for (const Attempt& attempt : frame.latestAttempts()) {
        if (!leavesBoard(scene, attempt))
            paintAttempt(context, scene, attempt);
    }
    paintEdgeStops(context, scene);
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

void paintReachedStates(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const bool hasShapes = showsShapes(context.camera, frame.map());
    if (scene.inspected)
        context.drawOnFloor(
            roundedShape(rectOf(Area::between(*scene.inspected, *scene.inspected)), 0.07),
            Qt::NoBrush, roundPen(context.theme.accent, 3));
    if (scene.showsTree && hasShapes)
        paintTree(context, frame);
    if (frame.backtracks() && hasShapes)
        paintRetreats(context, frame);
    if (!frame.traced().empty())
        paintTraced(context, frame);
    for (const auto& [state, colour] :
         {std::pair(frame.traced().empty() ? frame.current() : std::nullopt, context.theme.current),
          std::pair(scene.pointed, context.theme.pointer)}) {
        if (!state || frame.statusOf(*state) == Status::Unseen)
            continue;
        paintFootprint(context, frame.puzzle(), *state, colour);
        if (!scene.hidesRoute || !frame.endsRoute(*state))
            paintPathTo(context, frame, *state, colour);
    }
    if (hasShapes) {
        if (frame.puzzle().memoryCount() > 1 && frame.puzzle().poseCount() == 1
            && context.camera.zoom >= 24)
            paintOtherMemories(context, frame);
        const MarkerPainter markers(context, scene);
        context.stampMany([&] {
            forEachStateInView(context, frame, [&](State state) { markers.paint(state); });
        });
    }
}

void paintOffered(const PaintContext& context, const Scene& scene)
{
    const PuzzleLook& look = scene.look();
    for (const State state : scene.offered) {
        const bool isOnAnEdge = scene.puzzle->cellsUnder(state).size() > 1;
        context.drawOnFloor(look.markerShape(state.plane).translated(look.markerCentre(state)),
                            faded(context.theme.floor, isOnAnEdge ? 0.7 : 0),
                            dashedPen(faded(context.theme.faintText, 0.65), 1.1));
    }
}

void paintExpansion(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const std::optional<State> current = frame.current();
    if (current && context.camera.zoom < smallestShapeZoom) {
        context.painter.fillPath(haloOf(context, scene.look(), *current, 0), context.theme.current);
    } else if (current) {
        const MarkerPainter markers(context, scene);
        paintAttempts(context, scene, markers);
        context.camera.isFlat() || scene.actor ? markers.paint(*current)
                                               : paintRaised(context, scene, *current);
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

#include "app/painting/board/search_painter.h"

#include "app/painting/board/arc.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/route_painter.h"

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
enum class ArcKind : std::uint8_t { Tree, Path, EarlierPath, PointedPath, Route, Traced, Retreat };

/// A puzzle has only a handful of kinds of arc, so they are stamped like markers.
void stampArc(const PaintContext& context, const Puzzle& puzzle, Leg leg, const QPen& pen,
              ArcKind kind)
{
    const PuzzleLook& look = lookOf(puzzle);
    const State from = leg.from;
    const State to = leg.to;
    const auto draw = [&](const PaintContext& on, State first, State last) {
        const QLineF chord =
            on.camera.ground().map(QLineF(look.markerCentre(first), look.markerCentre(last)));
        const Arc arc = kind < ArcKind::Traced && runsStraight(puzzle, leg)
            ? Arc(chord.p1(), chord.p2(), 0)
            : Arc(on.camera, look, first, last);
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

/// Of a move through a portal it is the way there, and the leap from there is painted.
Leg legOnBoard(const PaintContext& context, const Frame& frame, Leg move, QColor colour)
{
    const Puzzle& puzzle = frame.puzzle();
    const std::optional<Cell> via = puzzle.facts().isTwisted
        ? puzzle.cellCrossed(frame.map(), move.from, move.to)
        : std::nullopt;
    if (via && move.to.cell != move.from.cell)
        paintLeapOnBoard(context, centreOf(*via), centreOf(move.to.cell), colour);
    return via ? Leg{move.from, {*via, move.to.plane}} : lookOf(puzzle).legOf(move.from, move.to);
}

/// Among the marks of several poses on a flat board, the way to the current state is paler.
QPen penOfPath(const PaintContext& context, const Frame& frame, QColor colour, bool isRoute)
{
    if (isRoute)
        return roundPen(colour, context.stroke(0.085, 3.2, 10));
    if (frame.puzzle().poseCount() == 1 || !context.camera.isFlat())
        return roundPen(colour, context.stroke(0.055, 3, 5) * context.theme.typeScale);
    return roundPen(colour == context.theme.current ? mixed(context.theme.floor, colour, 0.55)
                                                    : colour,
                    context.stroke(0.03, 2.4, 3.2) * context.theme.typeScale);
}

ArcKind kindOfPath(bool isRoute, bool isCurrent)
{
    if (isRoute)
        return ArcKind::Route;
    return isCurrent ? ArcKind::Path : ArcKind::PointedPath;
}

void paintPathTo(const PaintContext& context, const Frame& frame, State state, QColor colour)
{
    const PuzzleLook& look = lookOf(frame.puzzle());
    const std::vector<State> path =
        frame.pathWithin(state, context.camera.visibleArea().grownBy(frame.puzzle().longestMove()));
    if (!showsShapes(context.camera, frame.map()))
        return paintThinPath(context, frame.puzzle(), path, colour);
    const bool isRoute = frame.event() == Event::Found && colour == context.theme.current;
    const QPen pen = penOfPath(context, frame, colour, isRoute);
    const ArcKind style = kindOfPath(isRoute, colour == context.theme.current);
    // What was walked with other keys belongs to another board.
    const auto isEarlier = [&](State from) {
        return style == ArcKind::Path && frame.puzzle().memoryOf(from) != frame.memoryShown();
    };
    const QPen earlier = dashedPen(mixed(context.theme.floor, colour, 0.55),
                                   context.stroke(0.022, 1.3, 2.4) * context.theme.typeScale);
    // Then the markers hide most of each arc.
    const bool isCrowded = context.camera.zoom < 24 * std::min(2, frame.puzzle().poseCount());
    const bool hasFaintPart = showsEarlierWay(frame.puzzle(), context.camera.isFlat());
    for (const std::size_t place : placesInView(path, frame.puzzle(), context.camera)) {
        const State to = place > 0 ? look.legOf(path[place - 1], path[place]).to : path[place];
        const bool isFaint = isEarlier(path[std::max<std::size_t>(place, 1) - 1]);
        if (place > 0 && (hasFaintPart || !isFaint))
            stampArc(context, frame.puzzle(),
                     legOnBoard(context, frame, {path[place - 1], path[place]}, colour),
                     isFaint ? earlier : pen, isFaint ? ArcKind::EarlierPath : style);
        if (isFaint || (!isCrowded && !isRoute))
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
                        if (status == Status::Unseen
                            || frame.roundOfArrival(frame.arrivalOf({cell, plane}))
                                != frame.round())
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

void paintFootprint(const PaintContext& context, const Frame& frame, State state, QColor colour)
{
    const Puzzle& puzzle = frame.puzzle();
    if (frame.map().at(state.cell) == Tile::Target && puzzle.cellsUnder(state).size() == 1)
        return; // A tint would muddy the green.
    // A walker's marks fill its cell, as the block does in 3D, and would crowd a frame.
    const bool isFramed =
        !lookOf(puzzle).isWalker() && (context.camera.isFlat() || colour != context.theme.current);
    for (const Area area : puzzle.footprints(state))
        context.drawOnFloor(roundedShape(inset(rectOf(area), isFramed ? 0.06 : 0.03), 0.09),
                            faded(colour, isFramed ? 0.12 : 0.18),
                            isFramed ? QPen(colour, 2.2) : QPen(Qt::NoPen));
}

/// A small mark in 3D does not show which cells the block would cover.
void paintLandingCells(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const QColor colour = colourOf(attempt.outcome, context.theme);
    for (const Area area : scene.puzzle->footprints(attempt.step.to)) {
        if (const Area onBoard = area.within(scene.shownArea()); !onBoard.isEmpty())
            context.drawOnFloor(roundedShape(inset(rectOf(onBoard), 0.06), 0.09),
                                faded(colour, 0.08), dashedPen(colour, 1.8));
    }
}

/// Of the move that is tried, or else of those that find a new state.
void paintLandings(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    if (frame.event() == Event::Tried)
        return paintLandingCells(context, scene, frame.attempts().back());
    for (const Attempt& attempt : frame.latestAttempts()) {
        if (attempt.joins())
            paintLandingCells(context, scene, attempt);
    }
}

void paintMarkers(const PaintContext& context, const Scene& scene)
{
    const Frame& frame = scene.frame.value();
    const MarkerPainter markers(context, scene);
    context.stampMany(
        [&] { forEachStateInView(context, frame, [&](State state) { markers.paint(state); }); });
}

} // namespace

Leg legBack(const PuzzleLook& look, WayBack way)
{
    const Leg forwards = look.legOf(way.to, way.from);
    return {forwards.to, forwards.from};
}

bool runsStraight(const Puzzle& puzzle, Leg leg)
{
    return puzzle.poseCount() == 1
        && Area::between(leg.from.cell, leg.from.cell).grownBy(1).contains(leg.to.cell);
}

bool showsEarlierWay(const Puzzle& puzzle, bool isFlat)
{
    return puzzle.poseCount() == 1 || !isFlat;
}

bool showsWayFromStart(const Scene& scene)
{
    return scene.view == View::Flat || scene.puzzle->isMapless()
        || (scene.view == View::ThreeD && scene.frame
            && (scene.frame->backtracks() || !scene.look().isWalker()));
}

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
        paintFootprint(context, frame, *state, colour);
        const bool isWanted = colour == context.theme.pointer || frame.event() == Event::Found
            || showsWayFromStart(scene);
        if (isWanted && (!scene.hidesRoute || !frame.endsRoute(*state)))
            paintPathTo(context, frame, *state, colour);
    }
    if (hasShapes && !context.camera.isFlat() && !scene.look().isWalker())
        paintLandings(context, scene);
    if (hasShapes) {
        if (frame.puzzle().memoryCount() > 1 && frame.puzzle().poseCount() == 1
            && context.camera.zoom >= 24 && context.camera.isFlat())
            paintOtherMemories(context, frame);
        scene.look().paintTags(context, scene);
        paintMarkers(context, scene);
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

} // namespace gridwave

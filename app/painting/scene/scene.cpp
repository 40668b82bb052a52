#include "app/painting/scene/scene.h"

#include "app/painting/board/rulers.h"
#include "app/painting/figure/figure.h"
#include "app/painting/graph/flight.h"
#include "app/painting/race/race_painter.h"

#include <QMarginsF>

namespace gridwave {
namespace {

Motion trialOf(const Frame& frame, double progress)
{
    Motion motion{.from = frame.current().value(), .movesBefore = frame.time()};
    if (frame.event() != Event::Tried)
        return motion;
    const Attempt& attempt = frame.attempts().back();
    constexpr double refusedShare = 0.5; // A refused move stops half way.
    motion.move = attempt.move;
    motion.step = attempt.step;
    motion.progress = progress * (attempt.step.isLegal() ? 1 : refusedShare);
    return motion;
}

/// How far the actor can rise above the board's farthest corner, which may be a hole.
double headroomOf(const Scene& scene, const Camera& camera)
{
    constexpr int mostCellsToScan = 1000;
    const Area area = scene.shownArea();
    if (camera.isFlat() || area.rows * area.columns > mostCellsToScan)
        return scene.look().actorHeight();
    const QTransform ground = camera.ground();
    const QRectF board = ground.mapRect(rectOf(area));
    double top = board.bottom();
    forEachCell(area, [&](Cell cell) {
        if (scene.map->at(cell) != Tile::Blocked)
            top = std::min(top, ground.mapRect(rectOf(Area::between(cell, cell))).top());
    });
    const double rise = ground.dy() - camera.ground(1).dy();
    return std::max(slabThickness, scene.look().actorHeight() - (top - board.top()) / rise);
}

/// The room round a board, for its rulers and whatever else reaches past its edges.
QMarginsF marginsOf(const Scene& scene)
{
    const ViewKind& kind = kindOf(scene.view);
    const double name = scene.showsOneOfManyBoards() ? roomOfBoardName : 0;
    if (scene.puzzle->isMapless())
        return {10, 8, 10, 8};
    if (scene.isEditable) // It is resized from just outside.
        return {rulerRoom + 12, rulerRoom, 36, 36};
    if (!kind.isTilted)
        return {rulerRoom + 2, rulerRoom - 3 + name, 11, 11};
    return kind.spreadsStates ? QMarginsF(12, 2, 12, 2)
                              : QMarginsF(rulerRoom, 6 + name, rulerRoom, scene.frame ? 26 : 17);
}

} // namespace

const ViewPainter& Scene::painter() const
{
    return race ? racePainter() : kindOf(view).painter();
}

Area Scene::shownArea() const
{
    if (puzzle->isMapless())
        return Figure::areaOf(*this);
    return isEditable || look().hasWalls() ? map->area() : landmarks.used;
}

QPainterPath Scene::outlineOf(State state) const
{
    if (!puzzle->isMapless())
        return look().markerShape(state.plane).translated(look().markerCentre(state));
    const Figure figure(*this);
    const std::optional<QRectF> bounds = figure.boundsOf(state);
    return bounds ? figure.shapeIn(*bounds) : QPainterPath();
}

int Scene::planeShown(int pose) const
{
    return frame ? frame->planeShown(pose)
                 : puzzle->planeOf(pose, actor ? puzzle->memoryOf(actor->from) : 0);
}

Boards Scene::floors() const
{
    // On a large map, the floors of two memories would be too small for their numbers.
    const bool isLarge = shownArea().rows * shownArea().columns > 100;
    const int mostBoards = isLarge && puzzle->poseCount() > 2 ? 3 : 6;
    if (fixedFloors)
        return *fixedFloors;
    Boards boards = frame ? Boards::of(*frame, mostBoards)
                          : Boards::of(*puzzle, route, qCeil(routeWalked), mostBoards);
    boards.places = boards.count(); // Floors that are yet to be reached take no room.
    return boards;
}

Motion Scene::motionOfTiles() const
{
    return frame ? Motion::offTheBoard(frame->planeShown(0))
                 : actor.value_or(Motion::offTheBoard(0));
}

bool Scene::showsOneOfManyBoards() const
{
    return puzzle->memoryCount() > 1 && !kindOf(view).spreadsStates && (frame || race);
}

double Scene::time() const
{
    if (frame) // After a whole layer, the states that wait are the ones about to set out.
        return frame->time() + (frame->event() == Event::FinishedLayer ? 1 : 0);
    return actor ? actor->time() : 0;
}

std::optional<QPointF> Scene::centreOfAction() const
{
    if (puzzle->isMapless())
        return std::nullopt;
    if (!frame)
        return actor ? std::optional(look().actorPosition(*actor)) : std::nullopt;
    if (!frame->traced().empty())
        return look().restingPoint(frame->stateOfArrival(frame->traced().back()));
    if (const std::optional<State> current = frame->current())
        return look().restingPoint(*current);
    return frame->queueLength() > 0 ? std::optional(look().restingPoint(frame->queued(0)))
                                    : std::nullopt;
}

Scene mapScene(const Level& level, const Landmarks& landmarks)
{
    Scene scene{.puzzle = landmarks.puzzle.get(), .map = &level.map, .landmarks = landmarks};
    if (landmarks.start)
        scene.actor = Motion{*landmarks.start};
    return scene;
}

Scene mapScene(const SharedLevel& level)
{
    return mapScene(*level, level.landmarks());
}

Scene searchScene(const Frame& frame, double attemptProgress, View view)
{
    Scene scene = mapScene(frame.level());
    scene.view = view;
    scene.frame = frame;
    scene.attemptProgress = frame.event() == Event::Tried || frame.wayBack() ? attemptProgress : 1;
    scene.actor.reset();
    // Only a block that tries one move at a time has more to show than its mark.
    const bool isByMove = frame.event() == Event::Took || frame.event() == Event::Tried;
    if (view == View::ThreeD && isByMove && !scene.look().hasWalls())
        scene.actor = trialOf(frame, attemptProgress);
    return scene;
}

Scene solutionScene(const Analysis& analysis, double moves)
{
    Scene scene = mapScene(analysis.level());
    if (const std::optional<Route>& route = analysis.solution()) {
        scene.route = &*route;
        scene.routeWalked = moves;
        scene.actor = motionAlong(*route, moves);
        if (!scene.look().hasWalls() && route->length() > 0 && moves > route->length() - 1) {
            // The last move makes time for the sinking, which leaves the actor's top in sight.
            constexpr double rollingShare = 0.65;
            const double progress = scene.actor->progress;
            scene.actor->progress = std::min(1.0, progress / rollingShare);
            scene.actor->sunk = 0.5 * std::max(0.0, (progress - rollingShare) / (1 - rollingShare));
        }
    } else {
        scene.dimUnreachableBy = &analysis;
    }
    return scene;
}

bool showsShapes(const Camera& camera, const Map& map)
{
    constexpr double mostCells = 2000;
    const double cellsInView =
        camera.viewport.width() * camera.viewport.height() / camera.ground().determinant();
    return camera.zoom >= smallestShapeZoom
        && std::min<double>(cellsInView, map.rows() * map.columns()) <= mostCells;
}

void paintScene(const PaintContext& context, const Scene& scene)
{
    QPainter& painter = context.painter;
    const PainterScope scope(painter);
    painter.setClipRect(context.camera.picture, Qt::IntersectClip);
    painter.fillRect(context.camera.picture, context.theme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (context.canvas)
        context.canvas->prepare(context.camera, context.theme, scene.puzzle);

    if (scene.flight)
        return paintFlight(context, scene);
    scene.painter().paint(context, scene);
    if (!scene.race)
        paintAnnotations(context, scene);
}

void aimAsSeenFrom(const Viewpoint& viewpoint, View view, Camera& camera)
{
    // Floors and searches are seen more squarely: so they pack closer, and solids hide fewer
    // numbers.
    const bool isSquarer = kindOf(view).spreadsStates;
    camera.yaw = viewpoint.yaw + (isSquarer ? 15 : 0);
    camera.pitch = std::min(viewpoint.pitch + (isSquarer ? 12 : 0), Viewpoint::highestPitch);
}

Camera cameraFor(const Scene& scene, const Viewpoint& viewpoint, const QRectF& picture)
{
    const ViewKind& kind = kindOf(scene.view);
    const QRectF viewport = scene.painter().roomOfBoard(scene, picture);
    Camera camera{.viewport = viewport, .focus = {}, .picture = picture};
    if (kind.isTilted)
        aimAsSeenFrom(viewpoint, scene.frame || scene.race ? View::Floors : scene.view, camera);
    if (viewpoint.closeUp) {
        camera.focus = viewpoint.closeUp->focus;
        camera.zoom = viewpoint.closeUp->zoom;
        return camera;
    }
    const double largestCell = scene.puzzle->isMapless() ? std::max(80.0, picture.height() / 7)
                                                         : std::max(132.0, picture.height() / 5.5);
    camera.fit(scene.shownArea(), viewport.marginsRemoved(marginsOf(scene)),
               kind.spreadsStates ? scene.look().actorHeight() * 0.3 : headroomOf(scene, camera),
               largestCell);
    return camera;
}

} // namespace gridwave

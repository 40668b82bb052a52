#include "app/painting/scene/scene.h"

#include "app/painting/board/rulers.h"
#include "app/painting/board/storeys_painter.h"
#include "app/painting/figure/figure.h"
#include "app/painting/graph/flight.h"
#include "app/painting/race/race_painter.h"

#include <QMarginsF>

namespace gridwave {
namespace {

Motion trialOf(const Frame& frame, double progress)
{
    constexpr double refusedShare = 0.5; // A refused move stops half way.
    const Attempt& attempt = frame.attempts().back();
    return {.from = frame.current().value(),
            .move = attempt.move,
            .step = attempt.step,
            .progress = progress * (attempt.step.isLegal() ? 1 : refusedShare),
            .movesBefore = frame.time()};
}

/// The outline in the picture of the cells that are not blocked. Of a large map, that of all.
QRectF boundsOfTiles(const Scene& scene, const Camera& camera)
{
    constexpr int mostCellsToScan = 1000;
    const Area area = scene.shownArea();
    const QTransform ground = camera.ground();
    QRectF tiles;
    forEachCell(area.rows * area.columns > mostCellsToScan ? Area() : area, [&](Cell cell) {
        if (scene.map->at(cell) != Tile::Blocked)
            tiles |= ground.mapRect(rectOf(Area::between(cell, cell)));
    });
    return tiles.isEmpty() ? ground.mapRect(rectOf(area)) : tiles;
}

/// A search has a walker's marks and not the walker, and a block at half its size.
double heightOfTallest(const Scene& scene)
{
    const double inSearch = scene.look().isWalker() ? 0.3 : 0.25;
    return scene.look().actorHeight() * (scene.frame || scene.race ? inSearch : 1);
}

/// How far the actor can rise above the board's farthest corner, which may be blocked.
double headroomOf(const Scene& scene, const Camera& camera)
{
    if (camera.isFlat())
        return 0;
    const QTransform ground = camera.ground();
    const double spare =
        boundsOfTiles(scene, camera).top() - ground.mapRect(rectOf(scene.shownArea())).top();
    const double rise = ground.dy() - camera.ground(1).dy();
    return std::max(slabThickness, heightOfTallest(scene) - spare / rise);
}

/// Fits the tiles and not their corners of holes. They are as near the middle as the actor allows.
void fitIsland(const Scene& scene, Camera& camera, double largestCell)
{
    const QRectF room = camera.viewport.marginsRemoved({30, 6, 22, scene.frame ? 20.0 : 30.0});
    const QPointF middle = camera.viewport.center();
    const double rise = camera.ground().dy() - camera.ground(1).dy();
    const QRectF tiles = boundsOfTiles(scene, camera).adjusted(0, 0, 0, slabThickness * rise);
    const double height = tiles.height() + heightOfTallest(scene) * rise;
    const double zoom = std::clamp(std::min(room.width() / tiles.width(), room.height() / height),
                                   0.01, largestCell);
    camera.zoom = zoom > 8 ? std::floor(zoom) : zoom;
    const double highest = room.top() + (height - tiles.height() / 2) * camera.zoom;
    const QPointF wanted(room.center().x(), std::max(room.center().y(), highest));
    camera.focus = camera.floorAt(2 * middle + (tiles.center() - middle) * camera.zoom - wanted);
}

/// The room round a board, for its rulers and whatever else reaches past its edges.
QMarginsF marginsOf(const Scene& scene)
{
    const ViewKind& kind = kindOf(scene.view);
    const double name = scene.showsOneOfManyBoards() ? roomOfBoardName : 0;
    if (scene.puzzle->isMapless())
        return {10, 8, 10, 8};
    if (scene.stacksStoreys())
        return {8, 2, 8, 2};
    if (scene.isEditable) // It is resized from just outside.
        return {rulerRoom + 12, rulerRoom, 36, 36};
    if (!kind.isTilted && scene.lanes.size() > 2 && !scene.map->storeys().areMany())
        return {rulerRoom + 1, rulerRoom - 3 + name, 2, 2};
    if (!kind.isTilted)
        return {rulerRoom + 2, rulerRoom - 3 + name, 11,
                scene.map->storeys().areMany() ? 34.0 : 11.0};
    return kind.spreadsStates
        ? QMarginsF(10, 2, 10, 2)
        : QMarginsF(rulerRoom, 6, rulerRoom, scene.frame || scene.race ? 28 : 17);
}

/// In degrees of yaw and of pitch. Marks are seen more squarely than an actor and from higher up,
/// the more so where walls would hide them. A long board is turned to suit the height.
std::pair<double, double> changeOfAimFor(const Scene& scene)
{
    if (scene.stacksStoreys()) // They share the height.
        return {8, -9};
    const bool isLong = scene.shownArea().columns >= 2 * scene.shownArea().rows;
    if (kindOf(scene.view).spreadsStates) {
        if (scene.puzzle->poseCount() < 3 || scene.look().hasWalls()) // In rows.
            return {8, 12};
        return isLong ? std::pair(17, 15) : std::pair(9, 6);
    }
    if (!scene.frame && !scene.race)
        return {scene.look().hasWalls() || isLong ? 8 : 4, scene.look().hasWalls() ? 6 : 9};
    if (scene.look().hasWalls())
        return {16, 13};
    return {isLong ? 7 : 14, isLong ? 13 : 10};
}

} // namespace

const ViewPainter& Scene::painter() const
{
    if (stacksStoreys())
        return storeysPainter();
    return race ? racePainter() : kindOf(view).painter();
}

Area Scene::shownArea() const
{
    if (puzzle->isMapless())
        return Figure::areaOf(*this);
    if (stacksStoreys())
        return map->boardAt({});
    return isEditable || look().hasWalls() ? map->area() : landmarks.used;
}

const Map* Scene::island() const
{
    const bool floats = !look().hasWalls() && !puzzle->isMapless() && !isEditable;
    return view == View::ThreeD && floats ? map : nullptr;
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
    return puzzle->memoryCount() > 1 && !kindOf(view).spreadsStates && (frame || race)
        && !stacksStoreys();
}

double Scene::time() const
{
    if (frame) // After a whole layer, the states that wait are the ones about to set out.
        return frame->time() + (frame->event() == Event::FinishedLayer ? 1 : 0);
    return actor ? actor->time() : 0;
}

double Scene::costSoFar() const
{
    if (clock || frame)
        return clock ? *clock
                     : frame->distance() + (frame->event() == Event::FinishedLayer ? 1 : 0);
    if (!route || !actor || !puzzle->hasCosts())
        return time();
    int cost = 0;
    for (std::size_t move = 0;
         move < route->moves.size() && static_cast<double>(move) + 0.5 < time(); ++move)
        cost += puzzle->hop(*map, route->states[move], route->moves[move], cost).cost;
    return cost;
}

Motion Scene::actorOnItsWay() const
{
    Motion motion = actor.value();
    if (puzzle->facts().isTwisted && motion.move && motion.step.isLegal())
        motion.via = puzzle->hop(*map, motion.from, *motion.move, 0).via;
    return motion;
}

std::optional<QPointF> Scene::centreOfAction() const
{
    if (puzzle->isMapless() || stacksStoreys())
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
    // A block rolls through the move that it tries, and is gone when the picture comes to rest.
    if (view == View::ThreeD && frame.event() == Event::Tried && attemptProgress < 1
        && !scene.look().isWalker())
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
        if (!scene.look().isWalker() && route->length() > 0 && moves > route->length() - 1) {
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

void aimAsSeenFrom(const Viewpoint& viewpoint, const Scene& scene, Camera& camera)
{
    const auto [turn, rise] = changeOfAimFor(scene);
    camera.yaw = viewpoint.yaw + turn;
    camera.pitch = std::min(viewpoint.pitch + rise, Viewpoint::highestPitch);
}

Camera cameraFor(const Scene& scene, const Viewpoint& viewpoint, const QRectF& picture)
{
    const ViewKind& kind = kindOf(scene.view);
    const QRectF viewport = scene.painter().roomOfBoard(scene, picture);
    Camera camera{.viewport = viewport, .focus = {}, .picture = picture};
    if (kind.isTilted)
        aimAsSeenFrom(viewpoint, scene, camera);
    if (viewpoint.closeUp) {
        camera.focus = viewpoint.closeUp->focus;
        camera.zoom = viewpoint.closeUp->zoom;
        return camera;
    }
    const double largestCell = scene.puzzle->isMapless() ? std::max(80.0, picture.height() / 7)
                                                         : std::max(132.0, picture.height() / 5.5);
    if (scene.island()) {
        fitIsland(scene, camera, largestCell);
        return camera;
    }
    camera.fit(scene.shownArea(), viewport.marginsRemoved(marginsOf(scene)),
               kind.spreadsStates ? scene.look().actorHeight() * 0.3 : headroomOf(scene, camera),
               largestCell);
    scene.painter().drawBack(scene, camera);
    return camera;
}

} // namespace gridwave

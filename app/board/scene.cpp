#include "app/board/scene.h"

#include "app/board/route_painter.h"
#include "app/board/rulers.h"
#include "app/board/search_painter.h"
#include "app/board/terrain_painter.h"

namespace gridwave {
namespace {

Motion trialOf(const Frame& frame, double progress)
{
    Motion motion{.from = frame.current().value(), .movesBefore = frame.depth()};
    if (frame.event() != Event::Tried)
        return motion;
    const Attempt& attempt = frame.attempts().back();
    constexpr double refusedShare = 0.5; // A refused move stops half way.
    motion.move = attempt.move;
    motion.step = attempt.step;
    motion.progress = progress * (attempt.step.isLegal() ? 1 : refusedShare);
    return motion;
}

void paintActor(const PaintContext& context, const Scene& scene)
{
    if (!scene.actor)
        return;
    const PainterScope scope(context.painter);
    if (context.camera.zoom < 5) {
        const QPointF at = context.camera.ground().map(scene.look().actorPosition(*scene.actor));
        context.painter.setPen(QPen(context.theme.surface, 1.5));
        context.painter.setBrush(context.theme.current);
        return context.painter.drawEllipse(at, 6, 6);
    }
    const auto paint = [&](const PaintContext& on) {
        scene.look().paintActor(on, *scene.map, *scene.actor);
    };
    if (!scene.frame)
        return paint(context);
    const QRectF reach = inset({scene.look().actorPosition(*scene.actor), QSizeF(0, 0)}, -1.2);
    context.paintSeeThrough(
        0.8,
        context.camera.ground().mapRect(reach)
            | context.camera.ground(scene.look().actorHeight() + 0.3).mapRect(reach),
        paint);
}

} // namespace

double Scene::time() const
{
    if (frame) // After a whole layer, the states that wait are the ones about to set out.
        return frame->depth() + (frame->event() == Event::FinishedLayer ? 1 : 0);
    return actor ? actor->time() : 0;
}

std::optional<QPointF> Scene::centreOfAction() const
{
    if (!frame)
        return actor ? std::optional(look().actorPosition(*actor)) : std::nullopt;
    if (const std::optional<State> current = frame->current())
        return look().restingPoint(*current);
    return frame->queueLength() > 0 ? std::optional(look().restingPoint(frame->queued(0)))
                                    : std::nullopt;
}

Scene mapScene(const Level& level, const Landmarks& landmarks)
{
    Scene scene{.puzzle = level.puzzle, .map = &level.map, .landmarks = landmarks};
    if (landmarks.start)
        scene.actor = Motion{*landmarks.start};
    return scene;
}

Scene searchScene(const Frame& frame, double attemptProgress, bool is3d)
{
    Scene scene{.puzzle = &frame.puzzle(),
                .map = &frame.map(),
                .landmarks = frame.landmarks(),
                .frame = frame};
    scene.attemptProgress = frame.event() == Event::Tried ? attemptProgress : 1;
    if (is3d && frame.current())
        scene.actor = trialOf(frame, attemptProgress);
    return scene;
}

Scene solutionScene(const Analysis& analysis, double moves)
{
    Scene scene{
        .puzzle = &analysis.puzzle(), .map = &analysis.map(), .landmarks = analysis.landmarks()};
    if (const std::optional<Route>& route = analysis.solution()) {
        scene.route = &*route;
        scene.routeWalked = moves;
        scene.actor = motionAlong(*route, moves);
    } else {
        scene.actor = Motion{analysis.trace().stateAt(0)};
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
    painter.setClipRect(context.camera.viewport, Qt::IntersectClip);
    painter.fillRect(context.camera.viewport, context.theme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (context.canvas)
        context.canvas->prepare(context.camera, context.theme, scene.puzzle);

    paintTerrain(context, scene);
    paintRoute(context, scene);
    paintOffered(context, scene);
    if (scene.frame)
        paintReachedStates(context, scene);
    paintRulers(context, scene.shownArea());
    paintHint(context, scene);
    paintActor(context, scene);
    if (scene.frame)
        paintExpansion(context, scene);
}

void fitCamera(Camera& camera, const Scene& scene)
{
    constexpr double largestCell = 132;
    const double far = scene.isEditable ? 36 : 22;
    const QRectF room = camera.viewport.adjusted(rulerRoom + 12, rulerRoom, -far, -far);
    // The actor stands in a cell and not on the far corner, so it needs less than its full height.
    camera.fit(scene.shownArea(), room, scene.look().actorHeight() * 0.8, largestCell);
}

} // namespace gridwave

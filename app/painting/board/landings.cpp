#include "app/painting/board/landings.h"

#include "app/painting/board/arc.h"
#include "app/painting/board/rulers.h"
#include "app/painting/board/terrain_painter.h"

#include <algorithm>

namespace gridwave {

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

Leg legOf(const Scene& scene, const Attempt& attempt)
{
    return scene.look().legOf(scene.frame->lastTaken(), attempt.step.to);
}

bool leavesBoard(const Scene& scene, const Attempt& attempt)
{
    return !attempt.step.isLegal()
        && !inset(rectOf(scene.shownArea()), 0.01)
                .contains(scene.look().markerCentre(legOf(scene, attempt).to));
}

bool endsInStop(const Scene& scene, const Attempt& attempt)
{
    return leavesBoard(scene, attempt)
        || (attempt.outcome == Outcome::Refused && scene.frame->event() != Event::Tried);
}

bool isHeldBack(const Scene& scene, const Attempt& attempt)
{
    return endsInStop(scene, attempt) && !leavesBoard(scene, attempt) && scene.look().isWalker()
        && attempt.step.to.cell != scene.frame->lastTaken().cell;
}

QPointF liftTo(double height, const Camera& camera)
{
    return {0, camera.ground(height).dy() - camera.ground().dy()};
}

QPainterPath landingOf(const PaintContext& context, const Scene& scene, const Attempt& attempt)
{
    const auto nearestIn = [](const QRectF& rect, QPointF point) {
        return QPointF(std::clamp(point.x(), rect.left(), rect.right()),
                       std::clamp(point.y(), rect.top(), rect.bottom()));
    };
    const QTransform ground = context.camera.ground();
    const QPointF end = scene.look().markerCentre(legOf(scene, attempt).to);
    if (endsInStop(scene, attempt)) {
        const Leg leg = legOf(scene, attempt);
        const QPointF stop = isHeldBack(scene, attempt)
            ? nearestIn(rectOf(Area::between(leg.to.cell, leg.to.cell)),
                        scene.look().markerCentre(leg.from))
            : end;
        return discShape(ground.map(nearestIn(rectOf(scene.shownArea()), stop)),
                         context.stroke(0.12, 5, 9));
    }
    const bool isWall =
        scene.look().hasWalls() && scene.map->at(attempt.step.to.cell) == Tile::Blocked;
    const double margin = context.camera.isFlat() ? 0.045 : 0.075;
    const QPainterPath halo = haloOf(context, scene.look(), legOf(scene, attempt).to,
                                     attempt.outcome == Outcome::Refused ? 0 : margin)
                                  .translated(liftTo(isWall ? wallHeight : 0, context.camera));
    const QRectF room = inset(context.camera.viewport, std::min(0.24 * context.camera.zoom, 40.0));
    const bool isPulled = !attempt.step.isLegal()
        && room.contains(ground.map(scene.look().markerCentre(scene.frame->current().value())));
    return isPulled ? halo.translated(nearestIn(room, ground.map(end)) - ground.map(end)) : halo;
}

Surroundings surroundingsOf(const PaintContext& context, const Scene& scene, Leg leg,
                            const QRectF& halo)
{
    const Frame& frame = scene.frame.value();
    const QPointF arrow = Arc(context.camera, scene.look(), leg.from, leg.to).pointAt(0.6);
    Surroundings around{context.camera.viewport, {halo, inset({arrow, QSizeF(0, 0)}, -12)}};
    for (const RulerLabel& label :
         rulerLabels(context.camera, scene.shownArea(), scene.map->notation(), scene.island()))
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

} // namespace gridwave

#include "app/painting/board/board_painter.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/celebration.h"
#include "app/painting/board/estimate_painter.h"
#include "app/painting/board/expansion_painter.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/rounds_painter.h"
#include "app/painting/board/route_painter.h"
#include "app/painting/board/rulers.h"
#include "app/painting/board/search_painter.h"
#include "app/painting/board/storeys_painter.h"
#include "app/painting/board/terrain_painter.h"
#include "app/painting/figure/figure.h"

#include <algorithm>

namespace gridwave {
namespace {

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
        scene.look().paintActor(on, *scene.map, scene.actorOnItsWay());
    };
    if (!scene.frame)
        return paint(context);
    const bool isInParts = scene.puzzle->secondCellOf(scene.actor->from)
        || scene.puzzle->secondCellOf(scene.actor->step.to);
    const QRectF reach = isInParts
        ? inset(rectOf(scene.map->area()), -1)
        : inset({scene.look().actorPosition(*scene.actor), QSizeF(0, 0)}, -1.2);
    context.paintSeeThrough(
        0.7 * std::clamp(5 * std::min(scene.attemptProgress, 1 - scene.attemptProgress), 0.0, 1.0),
        context.camera.ground().mapRect(reach)
            | context.camera.ground(scene.look().actorHeight() + 0.3).mapRect(reach),
        paint);
}

void paintBoardName(const PaintContext& context, const Scene& scene)
{
    const QRectF& room = context.camera.viewport;
    const double top = context.camera.ground().mapRect(rectOf(scene.shownArea())).top() - rulerRoom
        - roomOfBoardName / 2;
    const BadgedText name = BadgedText::ofMemory(*scene.puzzle, scene.planeShown(0));
    const QFont font = name.fitted(
        interfaceFont(15 * std::sqrt(context.theme.typeScale), QFont::DemiBold), room.width() - 28);
    QRectF pill(0, 0, name.width(font) + 24, roomOfBoardName - 3);
    pill.moveCenter({room.center().x(), std::max(top, room.top() + 3 + roomOfBoardName / 2)});
    if (!context.camera.isFlat()) // A turned board leaves the corner free.
        pill.moveTopLeft(room.topLeft() + QPointF(14, 12));
    context.painter.fillPath(roundedShape(pill, pill.height() / 2), context.theme.surface);
    name.paint(context.painter, {pill.left() + 12, pill.center().y()}, font, context.theme.text);
}

/// The flat view and the 3D one, which differ only in their cameras.
class BoardPainter final : public ViewPainter {
public:
    void paint(const PaintContext& context, const Scene& scene) const override
    {
        paintBoard(context, scene);
    }

    QPointF pixelOf(const Scene& scene, const Camera& camera, State state) const override
    {
        if (scene.puzzle->isMapless()) {
            const Figure figure(scene);
            return camera.ground().map(
                figure.boundsOf(state).value_or(figure.boundsOf(figure.inHand()).value()).center());
        }
        return camera.ground().map(scene.look().markerCentre(state));
    }

    std::optional<State> stateAt(const Scene& scene, const Camera& camera,
                                 QPointF pixel) const override
    {
        if (scene.frame && scene.puzzle->isMapless())
            return Figure(scene).stateAt(camera.floorAt(pixel));
        return scene.frame ? markerAt(*scene.frame, camera, pixel) : std::nullopt;
    }
};

} // namespace

const ViewPainter& boardPainter()
{
    static const BoardPainter painter;
    return painter;
}

void paintBoard(const PaintContext& context, const Scene& scene)
{
    if (scene.puzzle->isMapless())
        return paintFigure(context, scene);
    paintTerrain(context, scene);
    // A search and a solution have lines enough.
    if (showsShapes(context.camera, *scene.map) && !scene.frame && !scene.graph)
        scene.look().paintLinks(context, *scene.map);
    paintRoute(context, scene);
    paintOffered(context, scene);
    if (scene.frame) {
        paintRegions(context, scene);
        paintReachedStates(context, scene);
    }
    paintStoreyNames(context, scene);
    paintRulers(context, scene.shownArea(), scene.map->notation(), scene.island());
    paintHint(context, scene);
    paintBoldRoute(context, scene);
    paintActor(context, scene);
    if (scene.frame && scene.boldRoute.empty())
        paintExpansion(context, scene);
    if (scene.frame)
        paintSumsOfMeeting(context, scene);
    paintOverestimates(context, scene);
    if (scene.showsOneOfManyBoards())
        paintBoardName(context, scene);
    paintCelebration(context, scene);
}

} // namespace gridwave

#include "app/scene/terrain_painter.h"

#include "app/scene/pixel_painter.h"
#include "app/scene/solid.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

constexpr QRectF unitCell(0, 0, 1, 1);
/// Low enough never to hide a walker, who can then be painted after all the walls.
constexpr double wallHeight = 0.24;
constexpr double smallestLabelledZoom = 56;

void paintSlab(const Easel& easel, QColor colour, bool isWall)
{
    const Theme& theme = easel.theme;
    const QColor edge = isWall ? mixed(colour, theme.floorEdge, 0.3) : theme.floorEdge;
    if (easel.camera.isFlat()) {
        const double gap = easel.camera.zoom < 40 ? 0.5 : 1.5;
        return easel.drawOnFloor(roundedShape(inset(unitCell, gap / easel.camera.zoom), 0.07),
                                 colour, QPen(edge, 1));
    }
    const QRectF top = inset(unitCell, 0.018);
    const double height = isWall ? wallHeight : 0;
    paintSolid(easel, Solid::upright(top, -slabThickness, height),
               {.colour = isWall ? colour : mixed(colour, theme.floorEdge, theme.isDark ? 0 : 0.75),
                .shading = theme.isDark ? 0.5 : 0.2});
    easel.drawOnFloor(roundedShape(top, 0), colour, QPen(edge, 0.8), height);
}

void paintStartLabel(const Easel& easel)
{
    if (easel.camera.zoom < smallestLabelledZoom)
        return easel.drawOnFloor(roundedShape(inset(unitCell, 0.1), 0.06), Qt::NoBrush,
                                 QPen(easel.theme.accent, 1.5));
    const PainterScope scope(easel.painter);
    const double zoom = easel.camera.zoom;
    easel.painter.setTransform(QTransform::fromScale(1 / zoom, 1 / zoom) * easel.camera.ground(),
                               true);
    easel.painter.setFont(interfaceFont(
        std::max(10.0, (easel.theme.typeScale > 1 ? 0.17 : 0.125) * zoom), QFont::DemiBold));
    easel.painter.setPen(easel.theme.accent);
    easel.painter.drawText(QPointF(0.075, 0.2) * zoom, Words::tr("start"));
}

void paintTargetRings(const Easel& easel)
{
    const QPointF centre = unitCell.center();
    QPainterPath rings = discShape(centre, 0.41);
    rings.addPath(discShape(centre, 0.35));
    rings.addPath(discShape(centre, 0.13));
    easel.drawOnFloor(rings, easel.theme.target);
}

void paintEmptyCell(const Easel& easel)
{
    easel.drawOnFloor(roundedShape(inset(unitCell, 0.03), 0.07), easel.theme.backdrop);
    easel.drawOnFloor(
        discShape(unitCell.center(), easel.stroke(0.035, 1.2, 2.5) / easel.camera.zoom),
        easel.theme.floorEdge.darker(108));
}

/// Hatched as well as faded, so that it reads neither as a wall nor as a hole.
void paintDimming(const Easel& easel)
{
    easel.drawOnFloor(roundedShape(inset(unitCell, 0.015), 0.05),
                      faded(easel.theme.backdrop, 0.55));
    QPainterPath hatch;
    for (const double along : {0.34, 0.66, 0.94}) {
        hatch.addPolygon(QPolygonF{{0.06, along}, {along, 0.06}});
        hatch.addPolygon(QPolygonF{{0.94, 1 - along}, {1 - along, 0.94}});
    }
    easel.drawOnFloor(hatch, Qt::NoBrush, QPen(easel.theme.floorEdge, 1));
}

/// Far cells first, so that near ones cover their sides.
template <typename Visit>
void forEachCellBackToFront(Area area, const Camera& camera, Visit visit)
{
    const QVector3D towardsViewer = camera.towardsViewer();
    forEachCell({0, 0, area.rows, area.columns}, [&](Cell cell) {
        visit(Cell{towardsViewer.y() >= 0 ? area.top + cell.row : area.bottom() - 1 - cell.row,
                   towardsViewer.x() >= 0 ? area.left + cell.column
                                          : area.right() - 1 - cell.column});
    });
}

/// In 3D, a faint plate under the whole map gives holes and the row numbers something to lie on.
void paintBasePlate(const Easel& easel, Area area)
{
    const Area inView = area.within(easel.camera.visibleArea().grownBy(2));
    const PainterScope scope(easel.painter);
    easel.painter.setRenderHint(QPainter::Antialiasing, false); // Too faint to need it, and large.
    easel.drawOnFloor(
        roundedShape(inset(rectOf(inView), -0.08), 0.1),
        mixed(easel.theme.backdrop, easel.theme.floorEdge, easel.theme.isDark ? 0.07 : 0.22),
        Qt::NoPen, -slabThickness);
}

/// A start of two cells is labelled once, and one whose marker leaves no room is known by its 0.
bool hasStartLabel(const Scene& scene, Cell cell)
{
    const std::optional<State>& start = scene.landmarks.start;
    if (!start)
        return true;
    const double markerHeight = scene.look().markerShape(start->plane).boundingRect().height();
    return start->cell == cell && !(scene.frame && markerHeight > 0.48);
}

void paintTiles(const Easel& easel, const Scene& scene, Area area)
{
    constexpr int turnSteps = 48;
    const PuzzleLook& look = scene.look();
    const int turn = qRound(look.tileTurnAt(scene.time()) * turnSteps);
    const QTransform ground = easel.camera.ground();
    const QRectF reach = easel.boundsOf(unitCell);
    const QRectF inView = easel.camera.viewport.adjusted(-reach.right(), -reach.bottom(),
                                                         -reach.left(), -reach.top());
    forEachCellBackToFront(area, easel.camera, [&](Cell cell) {
        const Tile tile = scene.map->at(cell);
        const bool isHole = tile == Tile::Blocked && !look.hasWalls();
        const QPointF pixel = ground.map(cornerOf(cell));
        if ((isHole && !scene.isEditable) || !inView.contains(pixel))
            return;
        const bool isDimmed = scene.dimUnreachableBy && tile != Tile::Blocked
            && !scene.dimUnreachableBy->canReach(cell);
        const int ownTurn = indexOf(tile) < commonTileCount ? 0 : turn;
        const bool isBare = tile == Tile::Start && easel.camera.zoom >= smallestLabelledZoom
            && !hasStartLabel(scene, cell);
        easel.stamp(
            spriteKey(SpriteKind::Tile, tile, 4 * ownTurn + (isBare ? 2 : 0) + (isDimmed ? 1 : 0)),
            pixel, unitCell, [&](const Easel& local) {
                if (isBare)
                    paintSlab(local, look.colourOf(tile, local.theme), false);
                else
                    paintTile(local, look, tile, static_cast<double>(turn) / turnSteps);
                if (isDimmed)
                    paintDimming(local);
            });
    });
}

} // namespace

void paintTile(const Easel& easel, const PuzzleLook& look, Tile tile, double turn)
{
    if (tile == Tile::Blocked && !look.hasWalls())
        return paintEmptyCell(easel);
    paintSlab(easel, look.colourOf(tile, easel.theme), tile == Tile::Blocked);
    if (tile == Tile::Start)
        paintStartLabel(easel);
    else if (tile == Tile::Target)
        paintTargetRings(easel);
    else if (indexOf(tile) >= commonTileCount)
        look.decorate(easel, tile, turn);
}

void paintTerrain(const Easel& easel, const Scene& scene)
{
    const Area area = easel.camera.visibleArea().within(scene.map->area());
    if (!showsShapes(easel.camera, *scene.map))
        return paintMapAsPixels(easel, scene, area);
    if (!easel.camera.isFlat() && !scene.look().hasWalls())
        paintBasePlate(easel, scene.shownArea());
    paintTiles(easel, scene, area);
}

} // namespace gridwave

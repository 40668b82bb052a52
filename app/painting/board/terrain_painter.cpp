#include "app/painting/board/terrain_painter.h"

#include "app/base/wording/words.h"
#include "app/painting/board/badges.h"
#include "app/painting/board/pixel_painter.h"
#include "app/painting/tools/solid.h"

#include <unordered_map>

namespace gridwave {
namespace {

constexpr QRectF unitCell(0, 0, 1, 1);

constexpr double smallestLabelledZoom = 56;

void paintStartOutline(const PaintContext& context, double inside = 0.1, double width = 1.5)
{
    context.drawOnFloor(roundedShape(inset(unitCell, inside), 0.06), Qt::NoBrush,
                        QPen(context.theme.accent, width));
}

void paintStartLabel(const PaintContext& context, QPointF place = {0.075, 0.2})
{
    if (context.camera.zoom < smallestLabelledZoom)
        return paintStartOutline(context);
    const PainterScope scope(context.painter);
    const double zoom = context.camera.zoom;
    context.painter.setTransform(
        QTransform::fromScale(1 / zoom, 1 / zoom) * context.camera.ground(), true);
    context.painter.setFont(interfaceFont(
        std::max(10.0, (context.theme.typeScale > 1 ? 0.17 : 0.125) * zoom), QFont::DemiBold));
    context.painter.setPen(context.theme.accent);
    context.painter.drawText(place * zoom, Words::tr("start"));
}

void paintTargetRings(const PaintContext& context, QPointF centre = unitCell.center(),
                      double size = 1)
{
    QPainterPath rings = discShape(centre, 0.41 * size);
    rings.addPath(discShape(centre, 0.35 * size));
    rings.addPath(discShape(centre, 0.13 * size));
    context.drawOnFloor(rings, context.theme.target);
}

/// Whether things lie there on more than bare floor.
bool isPileAt(Cell cell, const Map& map)
{
    const Tile top = map.at(cell);
    const Tile ground = map.groundAt(cell);
    return (ground != top && ground != Tile::Floor)
        || (top == Tile::Start && map.has(cell, Tile::Target));
}

/// They keep clear of the corner in which a tile has its number or letter.
void paintEndsOnTile(const PaintContext& context, const Scene& scene, Cell cell, QPointF pixel)
{
    const bool hasStart = scene.map->has(cell, Tile::Start);
    const bool hasTarget = scene.map->has(cell, Tile::Target);
    context.stamp(spriteKey(SpriteKind::Ends, hasStart, hasTarget), pixel, unitCell,
                  [=](const PaintContext& local) {
                      if (const QPointF centre(0.55, 0.55); hasTarget) {
                          local.drawOnFloor(discShape(centre, 0.41), local.theme.floor);
                          paintTargetRings(local, centre, 0.97);
                      }
                      if (!hasStart)
                          return;
                      const QColor tint = scene.look().colourOf(Tile::Start, local.theme);
                      if (!hasTarget)
                          local.drawOnFloor(roundedShape({0.33, 0.04, 0.63, 0.92}, 0.06), tint);
                      if (local.camera.zoom < smallestLabelledZoom || hasTarget)
                          paintStartOutline(local);
                      else
                          paintStartLabel(local, {0.38, 0.2});
                  });
}

void paintEmptyCell(const PaintContext& context)
{
    context.drawOnFloor(roundedShape(inset(unitCell, 0.03), 0.07), context.theme.backdrop);
    context.drawOnFloor(
        discShape(unitCell.center(), context.stroke(0.035, 1.2, 2.5) / context.camera.zoom),
        context.theme.floorEdge.darker(108));
}

/// Hatched as well as faded, so that it reads neither as a wall nor as a hole.
void paintDimming(const PaintContext& context)
{
    context.drawOnFloor(roundedShape(inset(unitCell, 0.015), 0.05),
                        faded(context.theme.backdrop, 0.55));
    QPainterPath hatch;
    for (const double along : {0.34, 0.66, 0.94}) {
        hatch.addPolygon(QPolygonF{{0.06, along}, {along, 0.06}});
        hatch.addPolygon(QPolygonF{{0.94, 1 - along}, {1 - along, 0.94}});
    }
    context.drawOnFloor(hatch, Qt::NoBrush, QPen(context.theme.floorEdge, 1));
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

/// A start of two cells is labelled once, and one whose marker leaves no room is known by its 0.
bool hasStartLabel(const Scene& scene, Cell cell)
{
    const std::optional<State>& start = scene.landmarks.start;
    if (!start)
        return true;
    const double markerTop = scene.look().markerOffset(start->plane).y()
        + scene.look().markerShape(start->plane).boundingRect().top();
    return (start->cell == cell || scene.puzzle->hasManyEnds())
        && !(scene.frame && markerTop < 0.26);
}

/// On a floor, and under a walker's mark in 3D, the start goes without its label. A solid's target
/// has rings only on the floor where it stands.
bool isBareEnd(Tile tile, Cell cell, const Scene& scene, const Camera& camera)
{
    const bool isFloor = scene.view == View::Floors;
    if (tile == Tile::Target)
        return isFloor && !scene.look().isWalker()
            && !scene.puzzle->isGoal(*scene.map, {cell, scene.motionOfTiles().from.plane});
    if (tile != Tile::Start)
        return false;
    return isFloor || (scene.frame && !camera.isFlat() && scene.look().isWalker())
        || (camera.zoom >= smallestLabelledZoom && !hasStartLabel(scene, cell));
}

} // namespace

void paintSlab(const PaintContext& context, QColor colour, bool isWall)
{
    const Theme& theme = context.theme;
    const QColor edge = isWall ? mixed(colour, theme.floorEdge, 0.3) : theme.floorEdge;
    if (context.camera.isFlat()) {
        const double gap = context.camera.zoom < 40 ? 0.5 : 1.5;
        return context.drawOnFloor(roundedShape(inset(unitCell, gap / context.camera.zoom), 0.07),
                                   colour, QPen(edge, 1));
    }
    const QRectF top = inset(unitCell, 0.018);
    const double height = isWall ? wallHeight : 0;
    paintSolid(context, Solid::upright(top, -slabThickness, height),
               {.colour = isWall ? colour : mixed(colour, theme.floorEdge, theme.isDark ? 0 : 0.75),
                .shading = theme.isDark ? 0.5 : 0.2});
    // A wall's top catches the light, which sets it off from its sides.
    const QColor lit =
        isWall && !theme.isDark && theme.typeScale <= 1 ? mixed(colour, theme.floor, 0.3) : colour;
    context.drawOnFloor(roundedShape(top, 0), lit, QPen(mixed(lit, edge, isWall ? 0.3 : 1), 0.8),
                        height);
}

constexpr int turnSteps = 48;

/// By tile, in those steps.
std::vector<int> turnsOfTiles(const Scene& scene)
{
    const PuzzleLook& look = scene.look();
    std::vector<int> turns(static_cast<std::size_t>(scene.puzzle->tileCount()));
    for (std::size_t own = commonTileCount; own < turns.size(); ++own)
        turns[own] = qRound((look.tileTurnAt(scene.time())
                             + look.tileChangeIn(scene.motionOfTiles(), static_cast<Tile>(own)))
                            * turnSteps);
    return turns;
}

/// All that lies on a cell's ground. The ends would hide a thing, so it comes last.
void paintPile(const PaintContext& context, const Scene& scene, Cell cell, QPointF pixel,
               const std::vector<int>& turns)
{
    if (isEnd(scene.map->at(cell)))
        paintEndsOnTile(context, scene, cell, pixel);
    const Tile thing = scene.map->belowEnds(cell);
    if (thing == scene.map->groundAt(cell))
        return;
    const int turn = turns[indexOf(thing)];
    context.stamp(spriteKey(SpriteKind::Ends, thing, turn), pixel, unitCell,
                  [&](const PaintContext& local) {
                      scene.look().paintThing(local, thing, static_cast<double>(turn) / turnSteps);
                  });
}

void paintTiles(const PaintContext& context, const Scene& scene, Area area)
{
    const PuzzleLook& look = scene.look();
    const std::vector<int> turns = turnsOfTiles(scene);
    const StateSpace cells(scene.map->area(), 1);
    std::unordered_map<std::size_t, CellLook> ownLooks;
    for (const CellLook& own : look.cellLooksIn(*scene.map, scene.motionOfTiles()))
        ownLooks.emplace(cells.numberOf({own.cell}), own);
    const QTransform ground = context.camera.ground();
    const QRectF reach = context.boundsOf(unitCell);
    const QRectF inView = context.camera.viewport.adjusted(-reach.right(), -reach.bottom(),
                                                           -reach.left(), -reach.top());
    const auto stampTile = [&](Cell cell) {
        const bool isPile = isPileAt(cell, *scene.map);
        const Tile tile = isPile ? scene.map->groundAt(cell) : scene.map->at(cell);
        const bool isHole = tile == Tile::Blocked && !look.hasWalls();
        const QPointF pixel = ground.map(cornerOf(cell));
        if ((isHole && !scene.isEditable) || !inView.contains(pixel)
            || !scene.map->isOnABoard(cell))
            return;
        const bool isDimmed = scene.dimUnreachableBy && tile != Tile::Blocked
            && !scene.dimUnreachableBy->canReach(cell);
        const auto own = ownLooks.empty() ? ownLooks.end() : ownLooks.find(cells.numberOf({cell}));
        const auto [turn, variety] = own == ownLooks.end()
            ? std::pair(turns[indexOf(tile)], 0)
            : std::pair(qRound(own->second.turn * turnSteps), own->second.variety);
        const CellLook drawn{cell, static_cast<double>(turn) / turnSteps, variety,
                             tile == Tile::Blocked ? 0 : scene.map->heightAt(cell)};
        const bool isBare = isBareEnd(tile, cell, scene, context.camera);
        context.stamp(
            spriteKey(SpriteKind::Tile,
                      indexOf(tile) + 256 * static_cast<std::size_t>(drawn.height),
                      1024 * variety + 4 * turn + 2 * int{isBare} + int{isDimmed}),
            pixel, unitCell, [&](const PaintContext& local) {
                if (isBare)
                    paintSlab(local,
                              atHeight(look.colourOf(tile, local.theme), drawn.height, local.theme),
                              false);
                else
                    paintTile(local, look, tile, drawn);
                if (isDimmed)
                    paintDimming(local);
            });
        if (isPile)
            paintPile(context, scene, cell, pixel, turns);
    };
    context.stampMany([&] { forEachCellBackToFront(area, context.camera, stampTile); });
    look.paintOverTiles(context, *scene.map, scene.motionOfTiles());
    look.paintOverMap(context, scene, area);
    if (!scene.frame)
        look.paintTags(context, scene);
}

void paintTile(const PaintContext& context, const PuzzleLook& look, Tile tile, const CellLook& own)
{
    if (tile == Tile::Blocked && !look.hasWalls())
        return paintEmptyCell(context);
    if (isHeight(tile)) { // As it is offered for painting.
        paintSlab(context, atHeight(context.theme.floor, heightOf(tile), context.theme), false);
        return context.drawOnFloor(
            letteringOf(QString::number(heightOf(tile)), unitCell.center(), 0.55),
            context.theme.text);
    }
    if (indexOf(tile) >= commonTileCount)
        return look.paintOwnTile(context, tile, own);
    paintSlab(context, atHeight(look.colourOf(tile, context.theme), own.height, context.theme),
              tile == Tile::Blocked);
    if (tile == Tile::Start)
        paintStartLabel(context);
    else if (tile == Tile::Target)
        paintTargetRings(context);
}

void paintBasePlate(const PaintContext& context, Area area)
{
    const Area inView = area.within(context.camera.visibleArea().grownBy(2));
    const PainterScope scope(context.painter);
    context.painter.setRenderHint(QPainter::Antialiasing,
                                  false); // Too faint to need it, and large.
    context.drawOnFloor(
        roundedShape(inset(rectOf(inView), -0.08), 0.1),
        mixed(context.theme.backdrop, context.theme.floorEdge, context.theme.isDark ? 0.07 : 0.22),
        Qt::NoPen, -slabThickness);
}

void paintTerrain(const PaintContext& context, const Scene& scene)
{
    const Area area = context.camera.visibleArea().within(scene.map->area());
    if (!showsShapes(context.camera, *scene.map))
        return paintMapAsPixels(context, scene, area);

    paintTiles(context, scene, area);
}

} // namespace gridwave

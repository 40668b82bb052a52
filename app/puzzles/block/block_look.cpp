#include "app/puzzles/block/block_look.h"

#include "app/puzzles/block/block_geometry.h"
#include "core/games/block/block.h"
#include "core/games/bridges/bridges.h"

#include <QtMath>

namespace gridwave {
namespace {

using HasTile = std::function<bool(Cell)>;

SolidStyle blockStyle(const PaintContext& context)
{
    const QPen edge = roundPen(0x7A3500, context.stroke(0.016, 0.6, 1.6));
    return {.colour = 0xF58E38, .edge = edge, .shading = 0.26, .showsCubes = true, .shine = 0.12};
}

QPainterPath tilesAround(const HasTile& bears, Cell centre, std::optional<Cell> broken)
{
    QPainterPath tiles;
    forEachCell(Area::between(centre, centre).grownBy(5), [&](Cell cell) {
        if (bears(cell) && cell != broken)
            tiles.addRect(rectOf(Area::between(cell, cell)));
    });
    return tiles;
}

void paintShadow(const PaintContext& context, const HasTile& bears, const Solid& block, Cell near)
{
    // Straight down, so that it is one plain shape.
    QPolygonF corners;
    for (const QVector3D corner : block.corners)
        corners << corner.toPointF();
    const Solid flat = Solid::upright(inset(corners.boundingRect(), -0.03), 0, 0);
    // Cut to the tiles by hand, because Qt's SVG writer ignores clipping.
    QPainterPath shadow;
    forEachCell(Area::between(near, near).grownBy(4), [&](Cell cell) {
        const QRectF tile = rectOf(Area::between(cell, cell));
        if (bears(cell))
            shadow.addPolygon(shadowOf(flat, tile));
    });
    shadow.setFillRule(Qt::WindingFill);
    context.drawOnFloor(shadow, faded(Qt::black, context.theme.isDark ? 0.24 : 0.07));
}

/// A little smaller than life, so that the tiles under it show. The shadow's length tells its
/// height.
void paintFromAbove(const PaintContext& context, Solid block)
{
    const QVector3D centre = block.centre();
    QPolygonF corners;
    for (QVector3D& corner : block.corners) {
        corner = centre + (corner - centre) * 0.86F;
        corners << corner.toPointF();
    }
    const QRectF shadow = corners.boundingRect().translated(QPointF(0.06, 0.06) * centre.z());
    context.drawOnFloor(roundedShape(shadow, 0.04), faded(Qt::black, 0.22));
    paintSolid(context, block, blockStyle(context));
}

void paintLanding(const PaintContext& context, State landing)
{
    context.drawOnFloor(roundedShape(inset(blockBase(landing), 0.07), 0.04), Qt::NoBrush,
                        dashedPen(context.theme.current, context.stroke(0.024, 1, 2.4)));
}

/// The tile's four quarters fly apart and drop.
void paintShards(const PaintContext& context, Cell cell, double fall)
{
    const QRectF tile = rectOf(Area::between(cell, cell));
    context.drawOnFloor(roundedShape(tile, 0.02), context.theme.backdrop);
    const std::array corners{tile.topLeft(), tile.topRight(), tile.bottomRight(), tile.bottomLeft(),
                             tile.topLeft()};
    for (std::size_t side = 0; side < 4; ++side) {
        const QPointF outwards = (corners[side] + corners[side + 1]) / 2 - tile.center();
        QPainterPath shard;
        shard.addPolygon(QPolygonF{tile.center(), corners[side], corners[side + 1], tile.center()});
        context.drawOnFloor(shard.translated(outwards * 1.6 * fall),
                            faded(context.theme.fragile, 1 - fall),
                            roundPen(faded(context.theme.crack, 1 - fall), 1.5), -fall * fall);
    }
}

/// What is below the floor shows only through its holes.
void paintSinking(const PaintContext& context, const QPainterPath& floor, const QRectF& base,
                  double bottom, double top)
{
    QPainterPath holes = context.camera.ground().map(floor);
    holes.addRect(context.camera.viewport);
    QPainterPath aboveFloor;
    if (top > 0)
        aboveFloor.addPolygon(
            silhouetteOf(context.camera, Solid::upright(inset(base, -0.02), 0, top + 0.02)));
    for (const QPainterPath& window : {holes, aboveFloor}) {
        const PainterScope scope(context.painter);
        context.painter.setClipPath(window, Qt::IntersectClip);
        if (!window.isEmpty())
            paintSolid(context, Solid::upright(base, bottom, top), blockStyle(context));
    }
}

/// Which way a block that lies with only one half on a tile goes over the edge.
std::optional<Move> overhangOf(const HasTile& bears, State state)
{
    const Cell reach = BridgesRules::reach.at(static_cast<std::size_t>(state.plane));
    const bool bearsNear = bears(state.cell);
    if (bearsNear == bears(state.cell + reach))
        return std::nullopt;
    if (state.plane == BlockRules::Vertical)
        return bearsNear ? Move::Down : Move::Up;
    return bearsNear ? Move::Right : Move::Left;
}

void paintFall(const PaintContext& context, const HasTile& bears, const Motion& motion)
{
    constexpr double tippingShare = 0.3;
    const State landing = motion.step.to;
    QRectF base = blockBase(landing);
    double bottom = 0;
    double height = landing.plane == BlockRules::Standing ? 2 : 1;
    double fall = motion.mishap;
    if (const std::optional<Move> overhang = overhangOf(bears, landing)) {
        if (fall < tippingShare)
            return paintSolid(
                context,
                restingBlock(landing).tipped(base.center(), *overhang, 90 * fall / tippingShare),
                blockStyle(context));
        base = QRectF(base.center() + cornerOf(offsetOf(*overhang)) / 2 - QPointF(0.5, 0.5),
                      QSizeF(1, 1));
        bottom = -1;
        height = 2;
        fall = (fall - tippingShare) / (1 - tippingShare);
    }
    const bool breaks = motion.step.verdict == BlockRules::tileBreaks;
    if (breaks)
        paintShards(context, landing.cell, fall);
    const PainterScope scope(context.painter);
    context.painter.setOpacity(1 - eased(2 * fall - 1));
    bottom -= 2 * fall * (1 + fall);
    // From straight above, only shrinking can show depth.
    base = inset(base, context.camera.isFlat() ? 0.35 * fall : 0);
    paintSinking(
        context,
        tilesAround(bears, landing.cell, breaks ? std::optional(landing.cell) : std::nullopt), base,
        bottom, bottom + height);
}

/// The target opens. The block slides down to the floor's level, and then dwindles in the dark.
void paintHoling(const PaintContext& context, Cell target, double sunk)
{
    constexpr double slidingShare = 0.65;
    constexpr QRgb darkness = 0x14202B;
    const QRectF tile = rectOf(Area::between(target, target));
    context.drawOnFloor(roundedShape(inset(tile, 0.03), 0.04), QColor(darkness),
                        roundPen(context.theme.target, context.stroke(0.06, 1.5, 6)));
    SolidStyle style = blockStyle(context);
    style.showsCubes = false;
    const double height = 2 * (1 - eased(sunk / slidingShare));
    if (height > 0 && !context.camera.isFlat())
        return paintSolid(context, Solid::upright(inset(tile, std::min(sunk, 0.09)), 0, height),
                          style);
    const double depth =
        context.camera.isFlat() ? sunk : (sunk - slidingShare) / (1 - slidingShare);
    context.drawOnFloor(roundedShape(inset(tile, 0.09 + 0.17 * depth), 0.02),
                        mixed(style.colour, darkness, 0.35 * depth), style.edge);
}

} // namespace

QColor BlockLook::colourOf(Tile tile, const Theme& theme) const
{
    return tile == BlockRules::fragile ? theme.fragile : PuzzleLook::colourOf(tile, theme);
}

void BlockLook::decorate(const PaintContext& context, Tile /*tile*/, double /*turn*/) const
{
    // In the corners, where no marker covers them.
    QPainterPath cracks;
    cracks.addPolygon(QPolygonF{{0.05, 0.3}, {0.16, 0.2}, {0.22, 0.28}, {0.3, 0.15}, {0.35, 0.05}});
    cracks.addPolygon(QPolygonF{{0.22, 0.28}, {0.3, 0.34}});
    cracks.addPolygon(
        QPolygonF{{0.95, 0.68}, {0.83, 0.79}, {0.77, 0.72}, {0.7, 0.86}, {0.64, 0.95}});
    cracks.addPolygon(QPolygonF{{0.77, 0.72}, {0.69, 0.67}});
    context.drawOnFloor(cracks, Qt::NoBrush,
                        roundPen(context.theme.crack, context.stroke(0.018, 1, 2)));
}

QPainterPath BlockLook::markerShape(int plane) const
{
    if (plane == BlockRules::Standing)
        return roundedShape({-0.18, -0.18, 0.36, 0.36}, 0.05);
    const QRectF lying(-0.225, -0.14, 0.45, 0.28);
    return roundedShape(plane == BlockRules::Horizontal ? lying : QRectF(-0.14, -0.225, 0.28, 0.45),
                        0.14);
}

QPointF BlockLook::markerOffset(int plane) const
{
    return blockBase({{}, plane}).center();
}

QPointF BlockLook::actorPosition(const Motion& motion) const
{
    if (!motion.move)
        return blockBase(motion.from).center();
    return rollingBlock(motion.from, *motion.move, motion.progress).centre().toPointF();
}

void BlockLook::paintActor(const PaintContext& context, const Map& map, const Motion& motion) const
{
    if (motion.sunk > 0)
        return paintHoling(context, motion.destination().cell, motion.sunk);
    paintBlock(
        context, [&map](Cell cell) { return map.at(cell) != Tile::Blocked; }, motion);
}

void BlockLook::paintBlock(const PaintContext& context, const Bears& bears, const Motion& motion)
{
    if (motion.mishap > 0)
        return paintFall(context, bears, motion);
    if (motion.isUnderway())
        paintLanding(context, motion.step.to);
    paintBody(context, bears,
              motion.move ? rollingBlock(motion.from, *motion.move, motion.progress)
                          : restingBlock(motion.from));
}

void BlockLook::paintBody(const PaintContext& context, const Bears& bears, const Solid& body)
{
    if (context.camera.isFlat())
        return paintFromAbove(context, body);
    paintShadow(context, bears, body, {qFloor(body.centre().y()), qFloor(body.centre().x())});
    paintSolid(context, body, blockStyle(context));
}

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<BlockRules>()
{
    return std::make_unique<BlockLook>();
}

} // namespace gridwave

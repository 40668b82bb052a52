#include "app/puzzles/dungeon/dungeon_art.h"

#include "app/painting/board/badges.h"
#include "app/painting/tools/solid.h"

#include <QPainterPath>

namespace gridwave {

namespace {

QPainterPath keyShape()
{
    QPainterPath key =
        discShape({-0.17, 0}, 0.15).united(roundedShape({-0.08, -0.042, 0.42, 0.084}, 0.025));
    for (const double tooth : {0.14, 0.262})
        key = key.united(roundedShape({tooth, 0, 0.078, 0.15}, 0.02));
    return key.subtracted(discShape({-0.17, 0}, 0.065));
}

/// Ice has glints, grass tufts, sand dunes, and rock peaks.
QPolygonF motifOf(int cost)
{
    if (cost == 0)
        return {{-0.09, 0.07}, {0.09, -0.07}};
    if (cost <= 3)
        return {{-0.07, -0.04}, {-0.02, 0.05}, {0, -0.08}, {0.02, 0.05}, {0.07, -0.04}};
    if (cost <= 6)
        return {{-0.13, 0.02}, {-0.08, -0.02}, {-0.03, -0.025},
                {0.03, 0.02},  {0.08, 0.025},  {0.13, -0.01}};
    return {{-0.14, 0.08}, {-0.04, -0.09}, {0.03, 0.02}, {0.07, -0.03}, {0.14, 0.08}};
}

} // namespace

/// The dearer, the darker, or on a dark floor the stronger.
QColor colourOfTerrain(int cost, const Theme& theme)
{
    const QColor hue = cost == 0 ? 0x56B4E9
        : cost <= 3              ? 0x6FAE4B
        : cost <= 6              ? 0xC2913B
                                 : 0x80614A;
    return mixed(theme.floor, hue, cost == 0 ? 0.2 : 0.16 + 0.048 * cost);
}

void paintTerrainOfCost(const PaintContext& context, int cost)
{
    const QColor ground = colourOfTerrain(cost, context.theme);
    QPainterPath motifs;
    for (const QPointF place : {QPointF(0.7, 0.19), {0.47, 0.5}, {0.2, 0.8}, {0.78, 0.8}})
        motifs.addPolygon(motifOf(cost).translated(place));
    if (isRoomy(context))
        context.drawOnFloor(motifs, Qt::NoBrush,
                            roundPen(cost == 0 ? mixed(ground, context.theme.accent, 0.4)
                                               : mixed(ground, context.theme.text, 0.3),
                                     context.stroke(0.022, 0.9, 2.6)));
    const QChar digit(u'0' + cost);
    context.drawOnFloor(isRoomy(context) ? letteringOf(digit, {0.155, 0.175}, 0.29)
                                         : letteringOf(digit, {0.5, 0.5}, 0.66),
                        context.theme.text);
}

void paintKey(const PaintContext& context, int number, double taken, bool isOnCost)
{
    const QColor colour = colourOfLetter(number);
    QTransform placed = QTransform::fromTranslate(0.54, 0.54);
    placed.rotate(-35);
    const QPainterPath key = placed.map(keyShape());
    const double width = context.stroke(0.016, 0.7, 1.8);
    if (isRoomy(context) && taken < 1) { // Its badge stays where it lay.
        context.drawOnFloor(key, Qt::NoBrush, roundPen(faded(colour, 0.55 * (1 - taken)), width));
        context.drawOnFloor(key, faded(colour, 1 - taken),
                            roundPen(faded(colour.darker(165), 1 - taken), width),
                            0.05 + 0.2 * taken);
    }
    // The cost's number has the usual corner.
    const QPointF shift(isOnCost && isRoomy(context) ? 0.64 : 0, 0);
    paintBadge({context.painter, context.cameraWithOriginAt(context.camera.ground().map(shift)),
                context.theme},
               QChar(u'a' + number), colour, 0);
}

/// Two leaves, which slide apart until only the posts are left.
void paintDoor(const PaintContext& context, int number, double opened)
{
    constexpr double height = 0.24;
    const QColor colour = colourOfLetter(number);
    const QPen edge = roundPen(colour.darker(165), context.stroke(0.016, 0.7, 1.8));
    const double width = std::lerp(0.46, 0.09, opened);
    std::array leaves{QRectF(0.04, 0.04, width, 0.92), QRectF(0.96 - width, 0.04, width, 0.92)};
    if (context.camera.towardsViewer().x() < 0)
        std::swap(leaves[0], leaves[1]);
    const QColor wood = mixed(colour, Qt::white, 0.3);
    for (const QRectF& leaf : leaves) {
        if (!context.camera.isFlat())
            paintSolid(context, Solid::upright(leaf, 0, height),
                       {.colour = wood, .edge = edge, .shading = 0.25});
        context.drawOnFloor(roundedShape(leaf, 0.03), wood, edge, height);
    }
    if (opened == 0 && isRoomy(context)) {
        QPainterPath keyhole;
        keyhole.addPolygon(QPolygonF{{0.5, 0.44}, {0.565, 0.66}, {0.435, 0.66}, {0.5, 0.44}});
        context.drawOnFloor(discShape({0.5, 0.53}, 0.21), colour, edge, height);
        context.drawOnFloor(keyhole.united(discShape({0.5, 0.47}, 0.07)), inkOn(colour), Qt::NoPen,
                            height);
    }
    paintBadge(context, QChar(u'A' + number), colour, height);
}

} // namespace gridwave

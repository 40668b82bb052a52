#include "app/painting/board/badges.h"
#include "app/painting/board/walker.h"
#include "app/painting/scene/puzzle_look.h"
#include "app/painting/tools/text.h"
#include "app/puzzles/dungeon/dungeon_art.h"
#include "core/games/dungeon/dungeon.h"

#include <bit>

namespace gridwave {

namespace {

/// The keys that the walker has in hand: a new one, from the moment that it arrives.
int keysHeldIn(const Motion& motion)
{
    return (motion.progress >= walkingShare ? motion.destination() : motion.from).plane;
}

/// A row of badges over the walker's head.
void paintKeysHeld(const PaintContext& context, const Motion& motion)
{
    const auto keys = static_cast<unsigned>(keysHeldIn(motion));
    const double radius = context.stroke(0.15, 5, 15);
    const double above = context.camera.zoom * (context.camera.isFlat() ? 0.3 : 0.22) + radius;
    QPointF centre = headOfWalker(context.camera, motion)
        - QPointF((std::popcount(keys) - 1) * radius * 1.05, above);
    for (int number = 0; number < DungeonRules::keyCount; ++number) {
        if ((keys >> static_cast<unsigned>(number) & 1U) == 0)
            continue;
        context.painter.setPen(QPen(context.theme.surface, 1.5));
        context.painter.setBrush(colourOfLetter(number));
        context.painter.drawEllipse(centre, radius, radius);
        drawCentredText(context.painter, centre - QPointF(0, radius * 0.08), QChar(u'a' + number),
                        interfaceFont(radius * 1.45, QFont::Bold), inkOn(colourOfLetter(number)));
        centre.rx() += 2.1 * radius;
    }
}

/// A walker among walls, terrain, keys and doors.
class DungeonLook final : public PuzzleLook {
public:
    QColor colourOf(Tile tile, const Theme& theme) const override
    {
        if (tile >= DungeonRules::keyTile(0))
            return mixed(theme.floor, colourOfLetter(DungeonRules::numberOf(tile)), 0.16);
        const int cost = DungeonRules::costToEnter(tile);
        return cost == 1 ? PuzzleLook::colourOf(tile, theme) : colourOfTerrain(cost, theme);
    }

    bool hasSign(Tile tile) const override { return tile >= DungeonRules::keyTile(0); }

    /// Once the walker has arrived, the key goes and its doors open.
    double tileChangeIn(const Motion& motion, Tile tile) const override
    {
        const int key = DungeonRules::keysOn(tile) | DungeonRules::keysToOpen(tile);
        if ((motion.from.plane & key) != 0)
            return 1;
        return (motion.destination().plane & key) != 0
            ? eased((motion.progress - walkingShare) / (1 - walkingShare))
            : 0;
    }

    void decorate(const PaintContext& context, Tile tile, double turn) const override
    {
        if (DungeonRules::isKey(tile))
            paintKey(context, DungeonRules::numberOf(tile), turn);
        else if (DungeonRules::isDoor(tile))
            paintDoor(context, DungeonRules::numberOf(tile), turn);
        else
            paintTerrainOfCost(context, DungeonRules::costToEnter(tile));
    }

    void paintThing(const PaintContext& context, Tile tile, double turn) const override
    {
        paintKey(context, DungeonRules::numberOf(tile), turn, true);
    }

    /// It keeps clear of the corner that has the tile's letter or number.
    QPainterPath markerShape(int /*plane*/) const override
    {
        return roundedShape({-0.26, -0.26, 0.52, 0.52}, 0.11);
    }
    QPointF markerOffset(int /*plane*/) const override { return {0.55, 0.55}; }

    void paintActor(const PaintContext& context, const Map& map,
                    const Motion& motion) const override
    {
        PuzzleLook::paintActor(context, map, motion);
        paintKeysHeld(context, motion);
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<DungeonRules>()
{
    return std::make_unique<DungeonLook>();
}

} // namespace gridwave

#include "app/painting/scene/puzzle_look.h"

#include "app/painting/board/badges.h"
#include "app/painting/board/compass.h"
#include "app/painting/board/terrain_painter.h"
#include "app/painting/board/walker.h"
#include "core/puzzles/all_rules.h"

#include <map>

namespace gridwave {

const PuzzleLook& lookOf(const Puzzle& puzzle)
{
    return *partsByName<PuzzleLook>().at(puzzle.name());
}

QColor PuzzleLook::colourOf(Tile tile, const Theme& theme) const
{
    if (tile == Tile::Blocked)
        return hasWalls() ? theme.wall : theme.backdrop;
    if (tile == Tile::Target)
        return mixed(theme.floor, theme.target, 0.14);
    return tile == Tile::Start ? mixed(theme.floor, theme.accent, 0.12) : theme.floor;
}

void PuzzleLook::paintOwnTile(const PaintContext& context, Tile tile, const CellLook& look) const
{
    paintSlab(context, colourOf(tile, context.theme), false);
    decorate(context, tile, look.turn);
}

QPainterPath PuzzleLook::markerShape(int /*plane*/) const
{
    return roundedShape({-0.29, -0.29, 0.58, 0.58}, 0.12);
}

QPointF PuzzleLook::markerOffset(int /*plane*/) const
{
    return {0.5, 0.5};
}

double PuzzleLook::bowOf(const QLineF& chord) const
{
    return chord.length() < 0.5 ? 1.1 : 0.16 + 0.2 * chord.length();
}

QColor PuzzleLook::colourOfBadge(int letter) const
{
    return colourOfLetter(letter);
}

QPointF PuzzleLook::actorPosition(const Motion& motion) const
{
    return walkerPosition(motion);
}

void PuzzleLook::paintActor(const PaintContext& context, const Map& /*map*/,
                            const Motion& motion) const
{
    paintWalker(context, motion);
}

void PuzzleLook::paintDial(QPainter& painter, const QRectF& rect, const Puzzle& puzzle,
                           const Motion& motion, const Theme& theme) const
{
    paintCompass(painter, rect, puzzle.moves(), motion, theme);
}

std::vector<DialButton> PuzzleLook::dialButtons(const QRectF& rect, const Puzzle& puzzle)
{
    return puzzle.poseCount() == 1 ? compassButtons(rect, puzzle.moves())
                                   : std::vector<DialButton>();
}

QPainterPath PuzzleLook::glyph(int plane, QPointF centre, double size) const
{
    const QPainterPath shape = markerShape(plane);
    const QSizeF extent = shape.boundingRect().size();
    // Shapes of equal area look equally large.
    const double scale = 0.8 * size / std::sqrt(extent.width() * extent.height());
    return QTransform::fromScale(scale, scale).map(shape).translated(centre);
}

} // namespace gridwave

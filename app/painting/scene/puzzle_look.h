#pragma once

#include "app/painting/scene/motion.h"
#include "app/painting/tools/paint_context.h"

#include <QPainterPath>

namespace gridwave {

/// A disc on a puzzle's dial that stands for a move.
struct DialButton {
    Move move;
    QPointF centre;
    double radius;
};

/// A move as it is drawn: from one state's marker to another's.
struct Leg {
    State from;
    State to;
};

/// How one cell differs from others with the same tile.
struct CellLook {
    Cell cell;
    double turn = 0;
    int variety = 0; ///< Below 1,000, and 0 for the plain tile.
    int height = 0;
};

class FigureLook;
struct Scene;

/// The pictures that are one puzzle's own. The defaults suit a walker among walls.
class PuzzleLook {
public:
    virtual ~PuzzleLook() = default;

    /// Each puzzle's folder defines this for its own rules.
    template <Rules R>
    static std::unique_ptr<const PuzzleLook> of();

    /// Null unless the puzzle has no map. That is then painted in place of the board.
    virtual const FigureLook* figure() const { return nullptr; }

    /// Whether blocked cells are walls. If not, they are holes.
    virtual bool hasWalls() const { return true; }

    /// Whether the actor walks from cell to cell. If not, it is a solid that rolls.
    virtual bool isWalker() const { return true; }

    /// The colour that stands for a tile from afar.
    virtual QColor colourOf(Tile tile, const Theme& theme) const;

    /// How far the tiles have turned by a given time, in quarter turns from 0 to 2.
    virtual double tileTurnAt(double /*time*/) const { return 0; }

    /// How far the actor's memory has changed a tile, from 0 to 1. It is added to the turn.
    virtual double tileChangeIn(const Motion& /*motion*/, Tile /*tile*/) const { return 0; }
    /// Paints what lies on one of the puzzle's own tiles, in the cell at the floor's origin.
    virtual void decorate(const PaintContext& /*context*/, Tile /*tile*/, double /*turn*/) const {}
    /// Paints a thing on other ground than floor, clear of what that ground shows.
    virtual void paintThing(const PaintContext& context, Tile tile, double turn) const
    {
        decorate(context, tile, turn);
    }
    /// The whole of such a tile, which is a slab with that on it.
    virtual void paintOwnTile(const PaintContext& context, Tile tile, const CellLook& look) const;
    virtual std::vector<CellLook> cellLooksIn(const Map& /*map*/, const Motion& /*motion*/) const
    {
        return {};
    }
    /// For what reaches beyond one cell.
    virtual void paintOverTiles(const PaintContext& /*context*/, const Map& /*map*/,
                                const Motion& /*motion*/) const
    {
    }
    /// The same for what depends on more than the actor, such as how far a fire has got.
    virtual void paintOverMap(const PaintContext& /*context*/, const Scene& /*scene*/,
                              Area /*area*/) const
    {
    }
    /// Lettering on the tiles, which a search's lines pass under.
    virtual void paintTags(const PaintContext& /*context*/, const Scene& /*scene*/) const {}
    /// Whether a tile bears something that a route must not cover, such as a key.
    virtual bool hasSign(Tile /*tile*/) const { return false; }
    /// What cells have to do with others: all of it quietly, and in full for one that is pointed
    /// at.
    virtual void paintLinks(const PaintContext& /*context*/, const Map& /*map*/) const {}
    virtual void paintLinksAt(const PaintContext& /*context*/, const Map& /*map*/,
                              Cell /*cell*/) const
    {
    }
    /// Of something in two parts, it is the way of the one that moves.
    virtual Leg legOf(State from, State to) const { return {from, to}; }

    /// The mark that stands for a state: its outline around the origin, and where that goes from
    /// the corner of the state's cell. Both depend on the plane's pose alone.
    virtual QPainterPath markerShape(int plane) const;
    virtual QPointF markerOffset(int plane) const;
    /// How far the arc between two markers is pulled aside, in cells. It goes half as far.
    virtual double bowOf(const QLineF& chord) const;
    /// Of a letter in a memory's tag, from 0.
    virtual QColor colourOfBadge(int letter) const;

    virtual double actorHeight() const { return 1; }

    /// The point of the floor that the actor is above.
    virtual QPointF actorPosition(const Motion& motion) const;
    virtual void paintActor(const PaintContext& context, const Map& map,
                            const Motion& motion) const;

    /// The diagram of how the current move changes the plane, and what can be clicked on it while
    /// playing. With one pose, it is a compass of the moves.
    virtual void paintDial(QPainter& painter, const QRectF& rect, const Puzzle& puzzle,
                           const Motion& motion, const Theme& theme) const;
    static std::vector<DialButton> dialButtons(const QRectF& rect, const Puzzle& puzzle);
    /// The move that a player means by a direction.
    virtual Move moveFor(Move direction, State /*here*/) const { return direction; }

    /// A note for the legend about the picture at this time, if it needs one.
    virtual QString timeNote(int /*time*/) const { return {}; }

    QPointF markerCentre(State state) const
    {
        return cornerOf(state.cell) + markerOffset(state.plane);
    }

    /// The middle of what the actor covers at rest.
    QPointF restingPoint(State state) const { return actorPosition({state}); }

    /// A marker's shape as an icon of a given width in pixels.
    QPainterPath glyph(int plane, QPointF centre, double size) const;

    /// What the eraser leaves.
    Tile emptyTile() const { return hasWalls() ? Tile::Floor : Tile::Blocked; }

    const Twisting& twisting() const { return twisting_; }

private:
    friend const PuzzleLook& lookOf(const Puzzle& puzzle);

    mutable Twisting twisting_; ///< Set once, before anyone else sees it.
};

/// With the map's twists, if it is the puzzle as it is on a map.
const PuzzleLook& lookOf(const Puzzle& puzzle);

/// A tile's colour at a height: the higher, the browner.
QColor atHeight(QColor colour, int height, const Theme& theme);

} // namespace gridwave

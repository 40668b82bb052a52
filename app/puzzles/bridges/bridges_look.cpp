#include "app/painting/board/terrain_painter.h"
#include "app/painting/scene/scene.h"
#include "app/puzzles/block/block_geometry.h"
#include "app/puzzles/block/block_look.h"
#include "app/puzzles/bridges/bridges_art.h"

#include <bit>
#include <numbers>

namespace gridwave {
namespace {

using BridgesPlane = BridgesRules::Plane;

State bareOf(State state)
{
    return {state.cell, BridgesPlane::of(state.plane).pose};
}

/// Where its two halves are.
std::array<Cell, 2> endsOf(State state)
{
    return {state.cell,
            BridgesRules::secondCellOf(state).value_or(
                state.cell + BridgesRules::reach.at(static_cast<std::size_t>(state.plane % 4)))};
}

/// A move in two acts: the roll, and then whatever its landing brings about.
struct Acts {
    explicit Acts(const Motion& motion)
        : before(BridgesPlane::of(motion.from.plane)),
          after(before), roll{.from = bareOf(motion.from)}
    {
        if (!motion.move)
            return;
        const State landing = BridgesRules::landingOf(motion.from, *motion.move);
        if (motion.step.isLegal() || motion.step.verdict == BridgesRules::floorIsGone) {
            after = BridgesPlane::of(motion.step.to.plane);
            splits = !before.secondCube && bareOf(motion.step.to) != landing;
            joins = before.secondCube && !after.secondCube;
        }
        const double share = splits || joins || before.switched != after.switched ? 0.5 : 1;
        effect = share < 1 ? std::max(0.0, (motion.progress - share) / (1 - share)) : 0;
        roll = {BridgesRules::moverOf(motion.from, *motion.move),
                BridgesRules::directionOf(*motion.move),
                {landing, motion.step.verdict},
                std::min(1.0, motion.progress / share),
                motion.mishap};
    }

    /// How far a bridge is from how it was drawn, from 0 to 1.
    double changeOf(int bridge) const
    {
        const auto isSwitched = [bridge](const BridgesPlane& plane) {
            return (plane.switched & Switchboard::bitOf(bridge)) != 0 ? 1.0 : 0.0;
        };
        return std::lerp(isSwitched(before), isSwitched(after), eased((effect - 0.1) / 0.9));
    }

    BridgesPlane before;
    BridgesPlane after;
    Motion roll; ///< Of the block or of one cube, in bare poses.
    double effect = 0;
    bool splits = false;
    bool joins = false;
};

/// The side on which a bridge's cell hangs: firm ground if there is any, or else more bridge.
Move hingeOf(Cell cell, const Map& map)
{
    const auto holdOf = [&](Move side) {
        const Tile beside = map.at(cell + offsetOf(side));
        const bool spans =
            beside != Tile::Blocked && map.at(cell - offsetOf(side)) != Tile::Blocked;
        return (spans ? 4 : 0) + (beside != Tile::Blocked ? 1 : 0)
            + (beside != Tile::Blocked && !BridgesRules::isBridge(beside) ? 2 : 0);
    };
    return std::ranges::max(std::array{Move::Left, Move::Right, Move::Up, Move::Down}, {}, holdOf);
}

/// How far a switch has sunk, from 0 to 1.
double pressureOn(Cell cell, Tile tile, const Motion& motion, const Acts& acts)
{
    const auto weighsOn = [&](State bare) {
        return blockBase(bare).contains(centreOf(cell))
            && (tile == BridgesRules::pad || bare.plane == BridgesRules::Standing);
    };
    const bool isUnderIdleCube = acts.before.secondCube && acts.roll.from.cell != cell
        && (cell == motion.from.cell || cell == acts.before.secondCube);
    if (isUnderIdleCube && tile == BridgesRules::pad)
        return 1;
    return std::max(weighsOn(acts.roll.from) ? 1 - eased(acts.roll.progress * 2) : 0,
                    motion.move && weighsOn(acts.roll.step.to) ? eased(acts.roll.progress * 2 - 1)
                                                               : 0);
}

/// The block's look, with switches, bridges and two cubes.
class BridgesLook final : public BlockLook {
public:
    QColor colourOf(Tile tile, const Theme& theme) const override
    {
        if (BridgesRules::isBridge(tile))
            return mixed(tile == BridgesRules::extended ? theme.floor : theme.floorEdge,
                         theme.stair, 0.4);
        return BridgesRules::isSwitch(tile) ? mixed(theme.floor, theme.faintText, 0.1)
                                            : BlockLook::colourOf(tile, theme);
    }

    /// A variety is twice one more than the bridge's number, and one more if it runs up and down.
    std::vector<CellLook> cellLooksIn(const Map& map, const Motion& motion) const override
    {
        const Switchboard switchboard(map);
        const Acts acts(motion);
        std::vector<CellLook> looks;
        for (const auto [cell, bridge] : switchboard.spans())
            looks.push_back({cell, acts.changeOf(bridge),
                             2 * std::min(bridge, Switchboard::mostBridges) + 2
                                 + std::abs(offsetOf(hingeOf(cell, map)).row)});
        for (const Switchboard::Switch& linked : switchboard.switches()) {
            const auto bits = static_cast<unsigned>(linked.cleared | linked.flipped);
            looks.push_back({linked.cell,
                             pressureOn(linked.cell, map.at(linked.cell), motion, acts),
                             bits == 0 ? 0 : 2 * std::countr_zero(bits) + 2});
        }
        return looks;
    }

    void paintOwnTile(const PaintContext& context, Tile tile, const CellLook& look) const override
    {
        const std::optional<int> bridge =
            look.variety > 0 ? std::optional(look.variety / 2 - 1) : std::nullopt;
        if (tile == BridgesRules::fragile)
            return BlockLook::paintOwnTile(context, tile, look);
        if (BridgesRules::isSwitch(tile)) {
            // A search's marks may cover the button, but never the whole tile.
            paintSlab(context,
                      bridge ? mixed(context.theme.floor, colourOfBridge(*bridge), 0.18)
                             : colourOf(tile, context.theme),
                      false);
            return paintSwitch(context, tile, bridge, look.turn);
        }
        const bool isOut = look.turn == (tile == BridgesRules::extended ? 0 : 1);
        isOut ? paintDeck(context, bridge, look.variety % 2 == 0) : paintGap(context, bridge);
    }

    void paintOverTiles(const PaintContext& context, const Map& map,
                        const Motion& motion) const override
    {
        const Switchboard switchboard(map);
        const Acts acts(motion);

        if (acts.before.secondCube
            && !map.contains(motion.from.cell)) // A board for where the first can be.
            context.drawOnFloor(
                roundedShape(inset(blockBase({*acts.before.secondCube}), 0.14), 0.08),
                faded(context.theme.current, 0.3), roundPen(context.theme.current, 1.5));
        for (const auto [cell, bridge] : switchboard.spans()) {
            const double change = acts.changeOf(bridge);
            if (change > 0 && change < 1)
                paintSwingingDeck(context, cell, bridge, hingeOf(cell, map),
                                  map.at(cell) == BridgesRules::extended ? change : 1 - change);
        }
        for (const Link& link : acts.effect > 0 && acts.effect < 0.6 ? map.links() : Links()) {
            const std::optional<int> bridge = switchboard.bridgeAt(link.to);
            if (bridge
                && ((acts.before.switched ^ acts.after.switched) & Switchboard::bitOf(*bridge)) != 0
                && blockBase(acts.roll.step.to).contains(centreOf(link.from)))
                paintSpark(context, link.from, link.to, colourOfBridge(*bridge), acts.effect / 0.6);
        }
    }

    /// Of a memory's three floors, the first has the letters for all. One bridge needs none there.
    void paintTags(const PaintContext& context, const Scene& scene) const override
    {
        const int pose = bareOf(scene.motionOfTiles().from).plane;
        const Switchboard switchboard(*scene.map);
        const bool isFirstFloor = pose == BridgesRules::Standing || pose == BridgesRules::Cubes;
        if (scene.view != View::Floors || (isFirstFloor && switchboard.bridgeCount() > 1))
            paintLinkTags(context, switchboard, *scene.map);
    }

    bool hasSign(Tile tile) const override { return BridgesRules::isSwitch(tile); }
    QColor colourOfBadge(int letter) const override { return colourOfBridge(letter); }

    void paintLinks(const PaintContext& context, const Map& map) const override
    {
        paintWires(context, map);
    }

    void paintLinksAt(const PaintContext& context, const Map& map, Cell cell) const override
    {
        paintLinkArrows(context, map, cell);
    }

    /// A cube's is a diamond.
    QPainterPath markerShape(int plane) const override
    {
        if (plane % 4 != BridgesRules::Cubes)
            return BlockLook::markerShape(plane % 4);
        return QTransform().rotate(45).map(roundedShape({-0.175, -0.175, 0.35, 0.35}, 0.06));
    }

    QPointF markerOffset(int plane) const override { return BlockLook::markerOffset(plane % 4); }
    QPointF actorPosition(const Motion& motion) const override
    {
        return BlockLook::actorPosition(Acts(motion).roll);
    }

    Leg legOf(State from, State to) const override
    {
        const std::optional<Cell> second = BridgesRules::secondCellOf(from);
        if (!second)
            return {from, to};
        const Cell end = endsOf(to).back();
        const bool movesSecond = from.cell == to.cell || from.cell == end;
        const Cell idle = movesSecond ? from.cell : *second;
        const State landing{to.cell == idle ? end : to.cell, BridgesRules::Cubes};
        return {{movesSecond ? *second : from.cell, BridgesRules::Cubes},
                BridgesRules::secondCellOf(to) ? landing : to};
    }

    void paintActor(const PaintContext& context, const Map& map,
                    const Motion& motion) const override
    {
        if (motion.sunk > 0)
            return BlockLook::paintActor(context, map, motion);
        const Acts acts(motion);
        const Bears bears = [&, switchboard = Switchboard(map)](Cell cell) {
            return switchboard.bears(map, cell,
                                     (acts.effect > 0.5 ? acts.after : acts.before).switched);
        };
        if (acts.effect >= 1)
            paintOutcome(context, bears, motion);
        else if (acts.splits && acts.effect > 0)
            paintSplitting(context, bears, acts, motion.step.to);
        else if (acts.joins && acts.effect > 0)
            paintJoining(context, bears, acts, motion.step.to);
        else if (acts.before.secondCube)
            paintCubes(context, bears,
                       {acts.roll,
                        {{acts.roll.from.cell == motion.from.cell ? *acts.before.secondCube
                                                                  : motion.from.cell,
                          BridgesRules::Cubes}}});
        else
            paintBlock(context, bears, acts.roll);
        if (motion.chosenPart && !motion.isUnderway())
            context.drawOnFloor(discShape(centreOf(*motion.chosenPart), 0.2), Qt::white,
                                roundPen(0x7A3500, context.stroke(0.02, 0.8, 2)), 1);
    }

    void paintDial(QPainter& painter, const QRectF& rect, const Puzzle& puzzle,
                   const Motion& motion, const Theme& theme) const override
    {
        Motion bare = motion;
        bare.from = bareOf(motion.from);
        bare.step.to = bareOf(motion.step.to);
        BlockLook::paintDial(painter, rect, puzzle, bare, theme);
    }

private:
    /// The farther one first.
    static void paintCubes(const PaintContext& context, const Bears& bears,
                           std::vector<Motion> cubes)
    {
        std::ranges::sort(cubes, {}, [&](const Motion& cube) {
            return context.camera.ground().map(centreOf(cube.from.cell)).y();
        });
        for (const Motion& cube : cubes)
            paintBlock(context, bears, cube);
    }

    /// Once the switches have acted, whatever has no tile under it falls.
    static void paintOutcome(const PaintContext& context, const Bears& bears, const Motion& motion)
    {
        const auto restingAs = [&](State bare, bool isBorne) {
            return Motion{.from = bare, .step = {bare}, .mishap = isBorne ? 0 : motion.mishap};
        };
        if (!BridgesRules::secondCellOf(motion.step.to))
            return paintBlock(context, bears, restingAs(bareOf(motion.step.to), false));
        const auto [first, second] = endsOf(motion.step.to);
        paintCubes(context, bears,
                   {restingAs({first, BridgesRules::Cubes}, bears(first)),
                    restingAs({second, BridgesRules::Cubes}, bears(second))});
    }

    /// The two halves of the standing block leap to their cells.
    static void paintSplitting(const PaintContext& context, const Bears& bears, const Acts& acts,
                               State to)
    {
        const double share = eased(acts.effect);
        for (double height = 0; const Cell end : endsOf(to)) {
            const double bottom = height++ * (1 - share) + 0.9 * std::sin(std::numbers::pi * share);
            const QPointF shift = cornerOf(acts.roll.step.to.cell - end) * (1 - share);
            paintBody(context, bears,
                      Solid::upright(blockBase({end}).translated(shift), bottom, bottom + 1));
        }
    }

    /// A ripple runs out from where the two cubes have met.
    static void paintJoining(const PaintContext& context, const Bears& bears, const Acts& acts,
                             State to)
    {
        context.drawOnFloor(
            roundedShape(inset(blockBase(bareOf(to)), -0.45 * acts.effect), 0.3 * acts.effect),
            Qt::NoBrush,
            roundPen(faded(context.theme.current, 1 - acts.effect), context.stroke(0.08, 2, 8)));
        paintBody(context, bears, restingBlock(bareOf(to)));
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleLook> PuzzleLook::of<BridgesRules>()
{
    return std::make_unique<BridgesLook>();
}

} // namespace gridwave

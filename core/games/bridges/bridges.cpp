#include "core/games/bridges/bridges.h"

#include "core/puzzles/linking.h"

namespace gridwave {
namespace {

/// Two cubes side by side are a lying block.
State stateOfCubes(Cell one, Cell other, int switched)
{
    if (std::pair(other.row, other.column) < std::pair(one.row, one.column))
        std::swap(one, other);
    for (const int pose : {BridgesRules::Vertical, BridgesRules::Horizontal}) {
        if (other - one == BridgesRules::reach.at(static_cast<std::size_t>(pose)))
            return {one, BridgesRules::Plane{pose, switched}.number()};
    }
    return {one, BridgesRules::Plane{BridgesRules::Cubes, switched, other}.number()};
}

Cell farEndOf(State state)
{
    const BridgesRules::Plane plane = BridgesRules::Plane::of(state.plane);
    return plane.secondCube.value_or(state.cell
                                     + BridgesRules::reach[static_cast<std::size_t>(plane.pose)]);
}

/// The bridges with all that any map may have.
class BridgesPuzzle : public Puzzle, protected OwnMoves, protected Splitting {
public:
    explicit BridgesPuzzle(const PuzzleFacts& facts = BridgesRules::facts) : Puzzle(facts)
    {
        offer({.ownMoves = this, .splitting = this});
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override;
    Step step(const Map& map, State from, Move move) const override
    {
        return BridgesRules(map).step(from, move);
    }
    bool isGoal(const Map& map, State state) const override
    {
        return BridgesRules(map).isGoal(state);
    }

    std::span<const Move> movesListedFor(State state) const override
    {
        return secondPartOf(state) ? moves() : fourMoves;
    }
    std::string lettersOfOwn(Move move) const override { return {"udlr"[ownNumberOf(move)]}; }
    std::optional<Move> directionOfOwn(Move move) const override
    {
        return BridgesRules::directionOf(move);
    }

    std::optional<Cell> secondPartOf(State state) const override
    {
        return BridgesRules::secondCellOf(state);
    }
    bool isPossible(int plane) const override
    {
        return (plane % 4 == BridgesRules::Cubes) == secondPartOf({{}, plane}).has_value();
    }

    std::optional<Cell> placeOfSplit(const Map& map, State from, State to) const override
    {
        for (const Move move : fourMoves) {
            const State landing = BridgesRules::landingOf(from, move);
            if (landing.plane == BridgesRules::Standing
                && map.at(landing.cell) == BridgesRules::splitter
                && step(map, from, move) == Step{to})
                return landing.cell;
        }
        return std::nullopt;
    }
};

/// The bridges on one map, with its links looked up once.
class BridgesOnMap final : public BridgesPuzzle, Estimate {
public:
    BridgesOnMap(const Map& map, Switchboard switchboard)
        : BridgesPuzzle(factsFor(map, switchboard)), switchboard_(std::move(switchboard))
    {
        offer({.estimate = this, .ownMoves = this, .splitting = this});
    }

    std::shared_ptr<const Puzzle> on(const Map& map) const override
    {
        return following({std::shared_ptr<void>(), this}, map);
    }
    Step step(const Map& map, State from, Move move) const override
    {
        return BridgesRules(map).step(switchboard_, from, move);
    }

    /// The block's own, to the target or to a splitter. Cubes may be anywhere, and need a move at
    /// least.
    int guessCost(State from, Cell target) const override
    {
        if (secondCellOf(from))
            return 1;
        const State bare{from.cell, poseOf(from)};
        int least = BlockRules::estimateTo(bare, target);
        for (const Switchboard::Switch& any : switchboard_.switches()) {
            if (any.splits())
                least = std::min(least, BlockRules::estimateTo(bare, any.cell) + 1);
        }
        return least;
    }

private:
    static PuzzleFacts factsFor(const Map& map, const Switchboard& switchboard)
    {
        static constexpr std::array ofBothCubes{Move::Up,
                                                Move::Down,
                                                Move::Left,
                                                Move::Right,
                                                BridgesRules::bySecondCube(Move::Up),
                                                BridgesRules::bySecondCube(Move::Down),
                                                BridgesRules::bySecondCube(Move::Left),
                                                BridgesRules::bySecondCube(Move::Right)};
        PuzzleFacts facts = BridgesRules::facts;
        if (switchboard.hasSplitter()) {
            facts.moves = ofBothCubes;
            facts.longestMove = std::max({2, map.rows(), map.columns()});
        } else if (switchboard.fits()) {
            facts.memoryCount = 1 << switchboard.bridgeCount();
        }
        return facts;
    }

    Switchboard switchboard_;
};

std::shared_ptr<const Puzzle> BridgesPuzzle::on(const Map& map) const
{
    return following(std::make_shared<const BridgesOnMap>(map, Switchboard(map)), map);
}

} // namespace

template <>
std::unique_ptr<const Puzzle> Puzzle::of<BridgesRules>()
{
    return std::make_unique<BridgesPuzzle>();
}

Step BridgesRules::step(const Switchboard& switchboard, State from, Move move) const
{
    if (!switchboard.fits())
        throw TooManyStates(0, Switchboard::limitsInWords());
    const Plane was = Plane::of(from.plane);
    if (isOfSecondCube(move) && !was.secondCube)
        return {from, notSplit};
    const auto isBorne = [&](State state, int switched) {
        return switchboard.bears(map_, state.cell, switched)
            && switchboard.bears(map_, farEndOf(state), switched);
    };

    // It must land on tiles, with the bridges as they were.
    const State landing = landingOf(from, move);
    const Cell otherCube = isOfSecondCube(move) ? from.cell : was.secondCube.value_or(Cell{});
    const auto stateWith = [&](int switched) {
        return was.secondCube ? stateOfCubes(landing.cell, otherCube, switched)
                              : State{landing.cell, Plane{landing.plane, switched}.number()};
    };
    if (!isBorne(landing, was.switched))
        return {stateWith(was.switched), Verdict::OffTheBoard};
    if (landing.plane == Standing && map_.at(landing.cell) == fragile)
        return {stateWith(was.switched), tileBreaks};

    // Switches under it are pressed, a splitter splits it, and all of it must still be on tiles.
    int switched = was.switched;
    const Switchboard::Switch* splitting = nullptr;
    forEachCell(Area::between(landing.cell, farEndOf(landing)), [&](Cell cell) {
        const Tile tile = map_.at(cell);
        const bool presses = tile == pad || (isSwitch(tile) && landing.plane == Standing);
        if (const Switchboard::Switch* pressed = presses ? switchboard.switchAt(cell) : nullptr) {
            switched = pressed->after(switched);
            splitting = pressed->splits() ? pressed : nullptr;
        }
    });
    const State to = splitting
        ? stateOfCubes(splitting->landings[0], splitting->landings[1], switched)
        : stateWith(switched);
    return {to, isBorne(to, switched) ? Verdict::Legal : floorIsGone};
}

bool BridgesRules::isLoose(const Link& link, const Map& map)
{
    static const BridgesPuzzle puzzle;
    return gridwave::isLoose(puzzle, link, map);
}

State BridgesRules::moverOf(State from, Move move)
{
    const Plane plane = Plane::of(from.plane);
    return {isOfSecondCube(move) ? plane.secondCube.value_or(from.cell) : from.cell, plane.pose};
}

State BridgesRules::landingOf(State from, Move move)
{
    const State mover = moverOf(from, move);
    return mover.plane == Cubes || isOfSecondCube(move)
        ? State{mover.cell + offsetOf(directionOf(move)), mover.plane}
        : BlockRules::rolled(mover, move);
}

BridgesRules::Plane BridgesRules::Plane::of(int number)
{
    const int memory = number / 4;
    if (memory < wholeMemories)
        return {number % 4, memory};
    const int place = (memory - wholeMemories) / memoriesOfOneCell;
    return {number % 4, memory % memoriesOfOneCell,
            Cell{place / cubeSpan - 1, place % cubeSpan - 1}};
}

int BridgesRules::Plane::number() const
{
    const int above = secondCube ? wholeMemories
            + ((secondCube->row + 1) * cubeSpan + secondCube->column + 1) * memoriesOfOneCell
                                 : 0;
    return (above + switched) * 4 + pose;
}

} // namespace gridwave

#include "core/wave/fewest_moves.h"

#include "core/puzzles/block.h"
#include "core/puzzles/maze.h"
#include "core/puzzles/route.h"
#include "core/puzzles/stairs.h"
#include "core/wave/bitboard.h"
#include "core/wave/spread.h"

#include <bit>
#include <memory>

namespace gridwave {
namespace {

using wave::Bitboard;
using wave::Lanes;
using wave::Word;

/// The memory for one search. Squares are left uninitialised, because each is written once anyway.
template <typename Square>
class Field {
public:
    explicit Field(const Bitboard& shape) : shape_(shape), squares_(new Square[shape.size()]) {}

    /// `make` gives each square inside the margin; the margin is empty.
    template <typename Make>
    void fill(Make make)
    {
        for (std::size_t index = 0; index < shape_.size(); ++index)
            squares_[index] = index < shape_.stride() || index >= shape_.size() - shape_.stride()
                ? Square{}
                : make(index);
    }

    /// Searches from the bit of `start` in the lanes of `startLanes`, likewise to the target.
    template <typename Bits>
    std::optional<int> search(Cell start, const Bits& startLanes, Cell target,
                              const Bits& targetLanes, Instructions instructions)
    {
        Square& first = squares_[shape_.indexOf(start)];
        first.front[0] = startLanes & Bitboard::bitOf(start);
        first.unseen &= ~first.front[0];
        const std::size_t capacity = std::bit_ceil(2 * shape_.size()); // Two layers at most.
        const std::unique_ptr<wave::Visit[]> queue(new wave::Visit[capacity]);
        const wave::Job<Square> job{targetLanes & Bitboard::bitOf(target),
                                    squares_.get(),
                                    queue.get(),
                                    static_cast<std::uint32_t>(capacity - 1),
                                    static_cast<std::uint32_t>(shape_.stride()),
                                    static_cast<std::uint32_t>(shape_.indexOf(start)),
                                    static_cast<std::uint32_t>(shape_.indexOf(target))};
        const int depth = spread(job, instructions);
        return depth < 0 ? std::nullopt : std::optional(depth);
    }

private:
    static int spread(const wave::Job<Square>& job, [[maybe_unused]] Instructions instructions)
    {
#ifdef GRIDWAVE_HAS_AVX2
        if (instructions == Instructions::Fastest && __builtin_cpu_supports("avx2"))
            return wave::spreadWithAvx2(job);
#endif
        return wave::spreadPortably(job);
    }

    const Bitboard& shape_;
    std::unique_ptr<Square[]> squares_;
};

constexpr Word allBits = ~Word{0};

std::optional<int> rollBlock(const Map& map, State from, Cell target, Instructions instructions)
{
    const Bitboard tiles = Bitboard::of(map, Tile::Blocked, false);
    const Bitboard fragile = Bitboard::of(map, BlockRules::fragile, true);
    Field<wave::BlockSquare> field(tiles);
    field.fill([&](std::size_t i) {
        return wave::BlockSquare{{tiles[i] & ~fragile[i], tiles[i] & tiles.beside(i, Move::Down),
                                  tiles[i] & tiles.beside(i, Move::Right), 0},
                                 {}};
    });
    Lanes start{};
    start[from.plane] = allBits;
    return field.search(from.cell, start, target, Lanes{allBits, 0, 0, 0}, instructions);
}

std::optional<int> climbStairs(const Map& map, State from, Cell target, Instructions instructions)
{
    const Bitboard open = Bitboard::of(map, Tile::Blocked, false);
    const Bitboard upDown = Bitboard::of(map, StairsRules::upDownStair, true);
    const Bitboard leftRight = Bitboard::of(map, StairsRules::leftRightStair, true);
    Field<wave::StairsSquare> field(open);
    field.fill([&](std::size_t i) {
        const Word floor = open[i] & ~upDown[i] & ~leftRight[i];
        wave::StairsSquare square{{floor, floor, floor, floor}, {}, {}};
        for (const Move move : fourMoves) {
            const bool isUpright = move == Move::Up || move == Move::Down;
            const Word atEvenMinutes = (isUpright ? upDown : leftRight).beside(i, move);
            const Word atOddMinutes = (isUpright ? leftRight : upDown).beside(i, move);
            square.mayLeave[indexOf(move)] = Lanes{allBits, allBits, atOddMinutes, atEvenMinutes};
        }
        return square;
    });
    Lanes start{};
    start[from.plane] = start[from.plane + 2] = allBits;
    return field.search(from.cell, start, target, Lanes{allBits, allBits, 0, 0}, instructions);
}

std::optional<int> walkMaze(const Map& map, State from, Cell target, Instructions instructions)
{
    const Bitboard floor = Bitboard::of(map, Tile::Blocked, false);
    Field<wave::MazeSquare> field(floor);
    field.fill([&](std::size_t i) { return wave::MazeSquare{floor[i], {}}; });
    return field.search(from.cell, allBits, target, allBits, instructions);
}

} // namespace

std::optional<int> fewestMoves(const Puzzle& puzzle, const Map& map, State from,
                               Instructions instructions)
{
    const std::vector<Cell> targets = map.find(Tile::Target, 2);
    if (targets.size() == 1 && std::endian::native == std::endian::little) {
        if (puzzle.name() == BlockRules::facts.name)
            return rollBlock(map, from, targets[0], instructions);
        if (puzzle.name() == StairsRules::facts.name)
            return climbStairs(map, from, targets[0], instructions);
        if (puzzle.name() == MazeRules::facts.name)
            return walkMaze(map, from, targets[0], instructions);
    }
    const std::optional<Route> route = shortestRoute(puzzle, map, from);
    return route ? std::optional(route->length()) : std::nullopt;
}

} // namespace gridwave

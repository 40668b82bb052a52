#pragma once

#include "core/wave/spread.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

// Unnamed, so that each of the two files that include this has a copy of its own.
namespace gridwave::wave {
namespace {

inline bool isAny(Word bits)
{
    return bits != 0;
}

inline bool isAny(const Lanes& bits)
{
#ifdef __AVX2__
    return _mm256_testz_si256(reinterpret_cast<__m256i>(bits), reinterpret_cast<__m256i>(bits))
        == 0;
#else
    return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
#endif
}

/// States about to move, already in the lanes that they arrive in, and how many cells they go.
template <typename Bits>
struct Leaving {
    Bits bits;
    Bits distance;
};

template <typename Bits>
struct Departures {
    Leaving<Bits> up, down, left, right;
    Bits waiting;
};

inline Departures<Word> departuresFrom(const MazeSquare& /*square*/, Word front)
{
    return {{front, 1}, {front, 1}, {front, 1}, {front, 1}, 0};
}

/// The table of rolls: up and down swap standing with vertical, left and right with horizontal.
inline Departures<Lanes> departuresFrom(const BlockSquare& /*square*/, const Lanes& front)
{
    const Lanes upDown = __builtin_shufflevector(front, front, 1, 0, 2, 3);
    const Lanes leftRight = __builtin_shufflevector(front, front, 2, 1, 0, 3);
    return {{upDown, Lanes{1, 2, 1, 1}},
            {upDown, Lanes{2, 1, 1, 1}},
            {leftRight, Lanes{1, 1, 2, 1}},
            {leftRight, Lanes{2, 1, 1, 1}},
            Lanes{}};
}

inline Departures<Lanes> departuresFrom(const StairsSquare& square, const Lanes& front)
{
    const Lanes later = __builtin_shufflevector(front, front, 1, 0, 3, 2);
    const Lanes distance{1, 1, 2, 2};
    const Lanes* may = square.mayLeave;
    return {{later & may[0], distance},
            {later & may[1], distance},
            {later & may[2], distance},
            {later & may[3], distance},
            later};
}

template <typename Square, typename Bits>
Bits onArrival(const Square& /*square*/, const Bits& bits)
{
    return bits;
}

/// Those who stepped and those who crossed are alike once they are there.
inline Lanes onArrival(const StairsSquare& /*square*/, const Lanes& bits)
{
    return bits | __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
}

/// The top `count` rows of a square.
template <typename Bits>
Bits topRows(const Bits& count)
{
    return (((Bits{} + topRow) << count) - topRow);
}

/// Breadth-first search in which the queue holds squares instead of states. It touches only
/// squares that the frontier is in, so a corridor with 50,000 layers costs no more than its length.
template <typename Square>
int spread(const Job<Square>& job)
{
    using Bits = decltype(Square::unseen);
    const auto [goal, squares, queue, mask, stride, startSquare, goalSquare] = job;
    std::uint32_t back = 0;
    queue[back++] = {startSquare, 0};
    for (std::uint32_t head = 0; head != back; ++head) {
        const Visit visit = queue[head & mask];
        Square& here = squares[visit.square];
        const Bits front = here.front[visit.depth & 1U];
        here.front[visit.depth & 1U] = Bits{};
        if (visit.square == goalSquare && isAny(front & goal))
            return static_cast<int>(visit.depth);

        // No branches: which squares gain anything is too irregular to predict.
        const auto enter = [&, squares = squares, queue = queue, mask = mask](std::uint32_t index,
                                                                              const Bits& bits) {
            Square& square = squares[index];
            Bits& next = square.front[~visit.depth & 1U];
            const Bits fresh = onArrival(square, bits) & square.unseen;
            queue[back & mask] = {index, visit.depth + 1};
            back += static_cast<std::uint32_t>(isAny(fresh) & !isAny(next));
            square.unseen ^= fresh;
            next |= fresh;
        };
        const auto [up, down, left, right, waiting] = departuresFrom(here, front);
        const Bits overTop = up.bits & topRows(up.distance);
        const Bits overBottom = down.bits & ~topRows(8 - down.distance);
        enter(visit.square,
              waiting | (up.bits ^ overTop) >> up.distance
                  | (down.bits ^ overBottom) << down.distance | left.bits >> 8 * left.distance
                  | right.bits << 8 * right.distance);
        enter(visit.square - stride, overTop << (8 - up.distance));
        enter(visit.square + stride, overBottom >> (8 - down.distance));
        enter(visit.square - 1, left.bits << (64 - 8 * left.distance));
        enter(visit.square + 1, right.bits >> (64 - 8 * right.distance));
    }
    return -1;
}

} // namespace
} // namespace gridwave::wave

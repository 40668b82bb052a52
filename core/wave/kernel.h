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

/// A square's frontier, sorted by the way that it is about to go.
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
class Wave {
public:
    explicit Wave(const Job<Square>& job) : job_(job) {}

    int spread()
    {
        job_.queue[back_++] = {job_.startSquare, 0};
        int depth = -1;
        while (depth < 0 && head_ != back_ && !job_.isCancelled(job_.asker))
            depth = job_.thirds ? spreadAWhile<true>() : spreadAWhile<false>();
        return depth;
    }

private:
    using Bits = decltype(Square::unseen);

    /// The goal's depth, or -1 if it is not met yet. This loop calls nothing, because a call would
    /// drive its values out of the registers.
    template <bool notesThirds>
    [[gnu::always_inline]] int spreadAWhile()
    {
        constexpr std::uint32_t narrow = 2;
        constexpr std::uint32_t visitsBetweenChecks = 1U << 16U;
        do {
            const Visit visit = job_.queue[head_ & job_.queueMask];
            Bits& stored = job_.squares[visit.square].front[visit.depth & 1U];
            const Bits front = stored;
            stored = Bits{};
            if constexpr (notesThirds)
                job_.thirds[3 * visit.square + visit.depth % 3] |= front;
            if (visit.square == job_.goalSquare && isAny(front & job_.goal))
                return static_cast<int>(visit.depth);
            back_ - head_ <= narrow ? expand<true>(visit, front) : expand<false>(visit, front);
        } while (++head_ != back_ && head_ % visitsBetweenChecks != 0);
        return -1;
    }

    template <bool isNarrow>
    [[gnu::always_inline]] void expand(Visit visit, const Bits& front)
    {
        const auto [up, down, left, right, waiting] =
            departuresFrom(job_.squares[visit.square], front);
        const Bits overTop = up.bits & topRows(up.distance);
        const Bits overBottom = down.bits & ~topRows(8 - down.distance);
        const Bits inside = waiting | (up.bits ^ overTop) >> up.distance
            | (down.bits ^ overBottom) << down.distance | left.bits >> 8 * left.distance
            | right.bits << 8 * right.distance;
        const std::uint32_t depth = visit.depth + 1;
        enter<isNarrow>({visit.square, depth}, inside);
        enter<isNarrow>({visit.square - job_.stride, depth}, overTop << (8 - up.distance));
        enter<isNarrow>({visit.square + job_.stride, depth}, overBottom >> (8 - down.distance));
        enter<isNarrow>({visit.square - 1, depth}, left.bits << (64 - 8 * left.distance));
        enter<isNarrow>({visit.square + 1, depth}, right.bits >> (64 - 8 * right.distance));
    }

    /// In a corridor the processor can predict which squares gain anything, so a branch saves work.
    /// On a wide front it cannot, and doing everything without one is quicker.
    template <bool isNarrow>
    [[gnu::always_inline]] void enter(Visit visit, const Bits& arriving)
    {
        Square& square = job_.squares[visit.square];
        const Bits fresh = onArrival(square, arriving) & square.unseen;
        if (isNarrow && !isAny(fresh))
            return;
        Bits& next = square.front[visit.depth & 1U];
        job_.queue[back_ & job_.queueMask] = visit;
        back_ += static_cast<std::uint32_t>(isNarrow || isAny(fresh))
            & static_cast<std::uint32_t>(!isAny(next));
        square.unseen ^= fresh;
        next |= fresh;
    }

    const Job<Square> job_;
    std::uint32_t head_ = 0;
    std::uint32_t back_ = 0;
};

} // namespace
} // namespace gridwave::wave

#pragma once

#include <cstdint>

// Plain data only. This header is also compiled for AVX2, and an inline function shared with
// other files could end up in that form on a processor that lacks it.
namespace gridwave::wave {

/// 8×8 cells. The cell at (row, column) is bit 8 × column + row.
using Word = std::uint64_t;
constexpr Word topRow = 0x0101010101010101;

/// Four words that are worked on together.
using Lanes = Word __attribute__((vector_size(32)));

// A square holds the states that have not been reached, and the frontier of the even and of the
// odd layers: one is read while the other is written.

/// The lanes are the standing, vertical and horizontal states, and nothing.
struct alignas(32) BlockSquare {
    Lanes unseen;
    Lanes front[2];
};

/// The lanes are the even and the odd minutes twice over: once for steps, once for crossings.
struct alignas(32) StairsSquare {
    Lanes unseen;
    Lanes front[2];
    Lanes mayLeave[4]; ///< By move, and by the lane that it arrives in.
};

/// A maze has one plane, so a word holds all of a square.
struct MazeSquare {
    Word unseen;
    Word front[2];
};

/// A square that has part of one layer's frontier.
struct Visit {
    std::uint32_t square;
    std::uint32_t depth;
};

/// One search, laid out for the kernel.
template <typename Square>
struct alignas(32) Job {
    decltype(Square::unseen) goal;
    Square* squares;
    /// If not null, three for each square: the states whose depths leave 0, 1 and 2 when divided
    /// by 3.
    decltype(Square::unseen)* thirds;
    Visit* queue; ///< A ring.
    std::uint32_t queueMask;
    std::uint32_t stride;
    std::uint32_t startSquare;
    std::uint32_t goalSquare;
    /// A plain function, so that no library code is compiled for one kind of processor only.
    bool (*isCancelled)(const void* asker);
    const void* asker;
};

} // namespace gridwave::wave

#pragma once

#include "core/wave/bitboard.h"

namespace gridwave::wave {

/// Each reached state's depth, as its remainder when divided by 3. Where every move can be undone,
/// a neighbour is one nearer, as near or one farther, and the remainder tells those apart.
class Thirds {
public:
    /// Clear, and laid out as `Job::thirds`.
    template <typename Bits>
    Bits* roomFor(const Bitboard& shape)
    {
        stride_ = shape.stride();
        planes_ = sizeof(Bits) / sizeof(Word); // NOLINT(bugprone-sizeof-expression): may be 1.
        words_.resize(3 * shape.size() * planes_ / 4 + 1);
        return reinterpret_cast<Bits*>(words_.data());
    }

    bool mayBeAt(State state, int depth) const
    {
        const std::size_t third =
            3 * Bitboard::indexOf(state.cell, stride_) + static_cast<std::size_t>(depth % 3);
        const std::size_t word = third * planes_ + static_cast<std::size_t>(state.plane);
        return (words_[word / 4].four[word % 4] & Bitboard::bitOf(state.cell)) != 0;
    }

private:
    /// Aligned as `Lanes` are in the kernel.
    struct alignas(32) Words {
        std::array<Word, 4> four;
    };

    std::size_t stride_ = 0;
    std::size_t planes_ = 1;
    std::vector<Words> words_;
};

} // namespace gridwave::wave

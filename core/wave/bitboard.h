#pragma once

#include "core/map/map.h"
#include "core/search/state.h"
#include "core/wave/squares.h"

namespace gridwave::wave {

/// A set of cells, as one word for each square of 8×8. A margin of empty squares surrounds the
/// map, so that every square of it has four neighbours.
class Bitboard {
public:
    /// The cells that hold `tile`, or those that do not.
    static Bitboard of(const Map& map, Tile tile, bool holdsIt);

    std::size_t size() const { return words_.size(); }
    std::size_t stride() const { return stride_; }
    Word operator[](std::size_t index) const { return words_[index]; }

    std::size_t indexOf(Cell cell) const { return indexOf(cell, stride_); }
    static std::size_t indexOf(Cell cell, std::size_t stride)
    {
        return static_cast<std::size_t>(cell.row / 8 + 1) * stride
            + static_cast<std::size_t>(cell.column / 8);
    }
    static Word bitOf(Cell cell)
    {
        return Word{1} << static_cast<unsigned>(cell.column % 8 * 8 + cell.row % 8);
    }

    /// The cells of a square whose neighbour in this direction is in the set.
    Word beside(std::size_t index, Move move) const
    {
        const Word here = words_[index];
        switch (move) {
        case Move::Up: return ((here << 1U) & ~topRow) | ((words_[index - stride_] >> 7U) & topRow);
        case Move::Down:
            return ((here & ~topRow) >> 1U) | ((words_[index + stride_] & topRow) << 7U);
        case Move::Left: return (here << 8U) | (words_[index - 1] >> 56U);
        default: return (here >> 8U) | (words_[index + 1] << 56U);
        }
    }

private:
    std::size_t stride_ = 0;
    std::vector<Word> words_;
};

} // namespace gridwave::wave

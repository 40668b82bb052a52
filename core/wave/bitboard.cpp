#include "core/wave/bitboard.h"

namespace gridwave::wave {

Bitboard Bitboard::of(const Map& map, Tile tile, bool holdsIt)
{
    Bitboard board;
    // One empty square ends each row, and serves as the left margin of the next.
    board.stride_ = static_cast<std::size_t>(map.columns() + 7) / 8 + 1;
    board.words_.resize(board.stride_ * (static_cast<std::size_t>(map.rows() + 7) / 8 + 2));
    for (int row = 0; row < map.rows(); ++row) {
        // A byte is a column of a square, so a row of tiles lines up with a row of bytes, and the
        // compiler does this loop with vector instructions.
        auto* columns = reinterpret_cast<std::uint8_t*>(&board.words_[board.indexOf({row, 0})]);
        const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(row % 8));
        const std::uint8_t ifEqual = holdsIt ? bit : 0;
        const std::uint8_t ifNot = holdsIt ? 0 : bit;
        for (const Tile found : map.row(row))
            *columns++ |= found == tile ? ifEqual : ifNot;
    }
    return board;
}

} // namespace gridwave::wave

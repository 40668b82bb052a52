#include "core/wave/kernel.h"

namespace gridwave::wave {

template <typename Square>
int spreadPortably(const Job<Square>& job)
{
    return Wave(job).spread();
}

template int spreadPortably(const Job<BlockSquare>&);
template int spreadPortably(const Job<StairsSquare>&);
template int spreadPortably(const Job<MazeSquare>&);

} // namespace gridwave::wave

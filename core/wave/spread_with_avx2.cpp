#include "core/wave/kernel.h"

namespace gridwave::wave {

template <typename Square>
int spreadWithAvx2(const Job<Square>& job)
{
    return Wave(job).spread();
}

template int spreadWithAvx2(const Job<BlockSquare>&);
template int spreadWithAvx2(const Job<StairsSquare>&);
template int spreadWithAvx2(const Job<MazeSquare>&);

} // namespace gridwave::wave

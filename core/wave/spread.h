#pragma once

#include "core/wave/squares.h"

namespace gridwave::wave {

// The depth at which the wave reaches the goal, or -1 if it does not or is cancelled. Both are
// kernel.h, compiled twice.

template <typename Square>
int spreadPortably(const Job<Square>& job);

template <typename Square>
int spreadWithAvx2(const Job<Square>& job);

} // namespace gridwave::wave

#pragma once

#include "app/scene/easel.h"
#include "app/scene/motion.h"

namespace gridwave {

/// The share of a move that the walker spends walking. The stairs turn in the rest.
constexpr double walkingShare = 0.6;

QPointF walkerPosition(const Motion& motion);
void paintWalker(const Easel& easel, const Motion& motion);

} // namespace gridwave

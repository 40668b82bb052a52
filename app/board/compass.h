#pragma once

#include "app/board/motion.h"
#include "app/paint/paint_context.h"

namespace gridwave {

/// A puzzle's moves round a dot, with the one under way lit: the dial for a puzzle with one pose.
void paintCompass(QPainter& painter, const QRectF& rect, std::span<const Move> moves,
                  const Motion& motion, const Theme& theme);

} // namespace gridwave

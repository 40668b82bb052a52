#pragma once

#include "app/export/storyboard.h"

namespace gridwave {

/// Paints one shot, with the title and whatever else the options ask for, at their size.
void paintSlide(QPainter& painter, const Storyboard& storyboard, const Shot& shot);

/// The same as an image, `scale` times as large.
QImage imageOf(const Storyboard& storyboard, const Shot& shot, double scale = 1);

/// The level's title on one line, without the control characters that XML cannot hold.
QString printableTitle(const Level& level);

} // namespace gridwave

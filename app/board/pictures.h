#pragma once

#include "app/paint/theme.h"
#include "core/puzzles/level.h"

#include <QPixmap>

namespace gridwave {

// Small pictures for lists and buttons. Sizes are in logical pixels.

QPixmap thumbnailOf(const Level& level, QSize size, const Theme& theme, double pixelRatio);
QPixmap tilePicture(const Puzzle& puzzle, Tile tile, int size, const Theme& theme,
                    double pixelRatio);

} // namespace gridwave

#pragma once

#include "app/painting/tools/theme.h"

#include <QImage>

namespace gridwave {

/// What a lesson's page may show in the board's place: a picture, or else a title.
struct Cover {
    QString title{};
    QImage picture{};
};

void paintCover(QPainter& painter, const QRectF& room, const Cover& cover, const Theme& theme);

} // namespace gridwave

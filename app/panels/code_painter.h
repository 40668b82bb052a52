#pragma once

#include "app/paint/theme.h"
#include "app/wording/listing.h"

#include <QPainter>

namespace gridwave {

constexpr int codeLineHeight = 19;

/// Paints code in the largest type that fits, with the lines of `litTags` lit.
void paintCode(QPainter& painter, const QRectF& rect, const QList<CodeLine>& lines,
               const QStringList& litTags, const Theme& theme);

} // namespace gridwave

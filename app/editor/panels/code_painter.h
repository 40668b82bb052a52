#pragma once

#include "app/base/wording/listing.h"
#include "app/painting/tools/theme.h"

#include <QPainter>

namespace gridwave {

constexpr int codeLineHeight = 19;

/// Paints code in the largest type that fits, with the lines of `litTags` lit. If it is too long
/// even so, only the lines round those are there.
void paintCode(QPainter& painter, const QRectF& rect, const QList<CodeLine>& lines,
               const QStringList& litTags, const Theme& theme);

} // namespace gridwave

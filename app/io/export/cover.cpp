#include "app/io/export/cover.h"

#include "app/base/wording/markup.h"
#include "app/base/wording/words.h"
#include "app/painting/tools/paint_context.h"
#include "app/painting/tools/text.h"

#include <QPainter>

namespace gridwave {

void paintCover(QPainter& painter, const QRectF& room, const Cover& cover, const Theme& theme)
{
    painter.fillRect(room, theme.backdrop);
    const QRectF inner = inset(room, room.height() / (cover.picture.isNull() ? 8 : 30));
    if (!cover.picture.isNull()) {
        QRectF rect({}, QSizeF(cover.picture.size()).scaled(inner.size(), Qt::KeepAspectRatio));
        rect.moveCenter(inner.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        return painter.drawImage(rect, cover.picture);
    }
    // The first line is the title, and any others stand under it.
    const QString words = withoutMarkup(forLabel(cover.title, 600));
    const double middle = inner.height() * 0.55;
    drawFittedText(painter, {inner.topLeft(), QSizeF(inner.width(), middle - 16)},
                   words.section(u'\n', 0, 0), interfaceFont(room.height() / 12, QFont::DemiBold),
                   theme.text, Qt::AlignBottom);
    painter.fillRect(QRectF(inner.left(), inner.top() + middle - 3, room.height() / 8, 4),
                     theme.accent);
    drawFittedText(painter, inner.adjusted(0, middle + 16, 0, 0), words.section(u'\n', 1),
                   interfaceFont(room.height() / 28), theme.faintText, Qt::AlignTop);
}

} // namespace gridwave

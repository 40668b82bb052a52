#include "app/classroom/worksheets/paper.h"

#include "app/painting/tools/paint_context.h"

#include <algorithm>
#include <cmath>

namespace gridwave {

double heightOf(const Strips& strips)
{
    double height = 0;
    for (const Strip& strip : strips)
        height += strip.height;
    return height;
}

std::vector<Strips> pagesOf(const Strips& strips, const std::function<Strip(int page)>& heading)
{
    std::vector<Strips> pages{{heading(1)}};
    Strips together;
    for (const Strip& strip : strips) {
        together.push_back(strip);
        if (strip.keepsWithNext)
            continue;
        if (pages.back().size() > 1
            && heightOf(pages.back()) + heightOf(together) > sheetSize.height())
            pages.push_back({heading(static_cast<int>(pages.size()) + 1)});
        pages.back().insert(pages.back().end(), together.begin(), together.end());
        together.clear();
    }
    return pages;
}

void paintPage(QPainter& painter, const Strips& page)
{
    painter.save();
    for (const Strip& strip : page) {
        strip.paint(painter);
        painter.translate(0, strip.height);
    }
    painter.restore();
}

Strip headingStrip(const QString& title, const QString& label)
{
    const double room = sheetSize.width() - widthOf(label, interfaceFont(13)) - 16;
    const QFont font = widthOf(title, interfaceFont(13, QFont::DemiBold)) > room
        ? interfaceFont(13, QFont::DemiBold)
        : fontToFit(title, room, 20, QFont::DemiBold);
    return {30, [=](QPainter& painter) {
                drawLineOfText(painter, {0, 10}, Qt::AlignLeft,
                               QFontMetricsF(font).elidedText(title, Qt::ElideRight, room + 8),
                               font, Qt::black);
                drawLineOfText(painter, {sheetSize.width(), 12}, Qt::AlignRight, label,
                               interfaceFont(13), Qt::black);
            }};
}

Strip proseStrip(const QString& text, const QFont& font, double gap, double left, double right)
{
    const QRectF room(left, gap, right - left, sheetSize.height());
    const double height = QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, text).height();
    return {text.isEmpty() ? 0 : gap + height, [=](QPainter& painter) {
                painter.setPen(Qt::black);
                painter.setFont(font);
                painter.drawText(room, Qt::TextWordWrap, text);
            }};
}

QFont fontToFit(const QString& text, double width, int pixels, QFont::Weight weight)
{
    return interfaceFont(
        std::min(1.0 * pixels,
                 std::floor(pixels * width
                            / std::max(1.0, widthOf(text, interfaceFont(pixels, weight))))),
        weight);
}

void paintBlank(QPainter& painter, const QString& label, double left, double right, double y)
{
    const QFont font = interfaceFont(13);
    drawLineOfText(painter, {left, y - 6}, Qt::AlignLeft, label, font, Qt::black);
    painter.fillRect(QRectF(QPointF(left + widthOf(label, font) + 8, y), QPointF(right, y + 0.8)),
                     Qt::black);
}

} // namespace gridwave

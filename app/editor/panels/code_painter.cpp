#include "app/editor/panels/code_painter.h"

#include "app/painting/tools/text.h"
#include "app/painting/tools/theme.h"

#include <QtMath>

namespace gridwave {
namespace {

constexpr int codeIndent = 6;

QFont fontThatFits(const QList<CodeLine>& lines, QSizeF row)
{
    const QString& longest = std::ranges::max_element(lines, {}, [](const CodeLine& line) {
                                 return line.text.size();
                             })->text;
    int pixels = std::clamp(static_cast<int>(row.height()) - 3, 6, 14);
    while (pixels > 9 && widthOf(longest, codeFont(pixels)) > row.width() - codeIndent - 2)
        --pixels;
    return codeFont(pixels);
}

} // namespace

void paintCode(QPainter& painter, const QRectF& rect, const QList<CodeLine>& lines,
               const QStringList& litTags, const Theme& theme)
{
    constexpr double tightestLine = 13;
    const qsizetype count =
        std::clamp<qsizetype>(qFloor(rect.height() / tightestLine), 1, lines.size());
    const qsizetype lit =
        std::ranges::find_if(lines,
                             [&](const CodeLine& line) { return litTags.contains(line.tag); })
        - lines.begin();
    QRectF row = rect;
    row.setHeight(
        std::min<double>(std::floor(rect.height() / static_cast<double>(count)), codeLineHeight));
    const QFont font = fontThatFits(lines, row.size());
    for (const CodeLine& line :
         lines.mid(std::clamp<qsizetype>(lit - count / 2, 0, lines.size() - count), count)) {
        if (litTags.contains(line.tag)) {
            painter.fillRect(row, theme.tint(theme.current));
            painter.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), theme.current);
        }
        drawLineOfText(painter, {row.left() + codeIndent, row.center().y()}, Qt::AlignLeft,
                       line.text, font, theme.text);
        row.translate(0, row.height());
    }
}

} // namespace gridwave

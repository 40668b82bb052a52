#include "app/io/export/caption.h"

#include "app/base/wording/markup.h"
#include "app/base/wording/words.h"
#include "app/painting/tools/paint_context.h"
#include <QPainterPath>
#include <QTextLayout>

namespace gridwave {
namespace {

using LineKind = CaptionLine::Kind;

constexpr double captionLineHeight = 20;
constexpr double roomOfTick = 22;

QFont fontOf(LineKind kind)
{
    if (kind == LineKind::Heading)
        return interfaceFont(13, QFont::DemiBold);
    const bool isBold = kind == LineKind::Question || kind == LineKind::RightChoice;
    return interfaceFont(15, isBold ? QFont::Bold : QFont::Normal);
}

bool isChoice(LineKind kind)
{
    return kind >= LineKind::Choice;
}

Caption linesOf(LineKind kind, const MarkedLine& paragraph, double width)
{
    const double indent = paragraph.bullet.isEmpty() ? 0 : roomOfTick;
    QTextLayout layout(paragraph.text, fontOf(kind));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(paragraph.formats);
    Caption lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - indent);
        QList<QTextLayout::FormatRange> formats = paragraph.formats;
        for (QTextLayout::FormatRange& range : formats) {
            range.length += std::min(0, range.start - line.textStart());
            range.start = std::max(0, range.start - line.textStart());
        }
        formats.removeIf([](const QTextLayout::FormatRange& range) { return range.length <= 0; });
        lines.append({kind, paragraph.text.mid(line.textStart(), line.textLength()), 0, indent,
                      lines.isEmpty() ? paragraph.bullet : QString(), formats});
    }
    return lines;
}

void paintLine(QPainter& painter, QPointF start, const CaptionLine& line, QColor ink)
{
    const QFont font = fontOf(line.kind);
    QTextLayout layout(line.text, font, painter.device());
    layout.setFormats(line.formats);
    layout.beginLayout();
    const QTextLine laid = layout.createLine();
    layout.endLayout();
    painter.setPen(ink);
    if (laid.isValid())
        layout.draw(
            &painter,
            start + QPointF(line.indent, QFontMetricsF(font).capHeight() / 2 - laid.ascent()));
}

} // namespace

Caption wrappedCaption(CaptionLine::Kind kind, const QString& text, double width,
                       const QString& letter)
{
    if (text.isEmpty())
        return {};
    Caption lines;
    for (const MarkedLine& paragraph : isChoice(kind)
             ? QList<MarkedLine>{{letter, forLabel(text).simplified()}}
             : markedLinesOf(forLabel(text)))
        lines << linesOf(kind, paragraph, width);
    lines.front().gapBefore = isChoice(kind) ? 4 : 9;
    return lines;
}

Caption headingCaption(const QString& title, const QString& place, double width)
{
    const QString cut =
        QFontMetricsF(fontOf(LineKind::Heading))
            .elidedText(forLabel(title.simplified(), 199), Qt::ElideRight, width - 64);
    return {{LineKind::Heading, cut.isEmpty() ? place : cut + "  ·  " + place}};
}

double heightOf(const Caption& caption)
{
    double height = 0;
    for (const CaptionLine& line : caption)
        height += line.gapBefore + captionLineHeight;
    return height;
}

void paintCaption(QPainter& painter, QPointF corner, const Caption& caption, const Theme& theme)
{
    QPointF start = corner - QPointF(0, captionLineHeight / 2);
    for (const CaptionLine& line : caption) {
        start.ry() += line.gapBefore + captionLineHeight;
        const bool isRight = line.kind == LineKind::RightChoice;
        const QColor ink = line.kind == LineKind::Heading ? theme.accent : theme.text;
        if (isChoice(line.kind) && !line.sign.isEmpty()) {
            const QPainterPath disc = discShape(start + QPointF(8, 0), 9);
            painter.fillPath(disc, isRight ? theme.target : theme.tint(theme.accent));
            drawCentredText(painter, start + QPointF(8, 0), isRight ? "✓" : line.sign,
                            interfaceFont(11, QFont::Bold),
                            isRight ? inkOn(theme.target) : theme.text);
        } else if (!line.sign.isEmpty()) {
            drawCentredText(painter, start + QPointF(8, 0), line.sign, fontOf(line.kind), ink);
        }
        paintLine(painter, start, line, isRight ? mixed(theme.target, theme.text, 0.35) : ink);
    }
}

} // namespace gridwave

#include "app/export/caption.h"

#include "app/wording/exercise_wording.h"
#include "app/wording/words.h"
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

Caption wrapped(LineKind kind, const QString& text, double width)
{
    const double indent = isChoice(kind) ? roomOfTick : 0;
    QTextLayout layout(forLabel(text).replace(u'\n', QChar::LineSeparator), fontOf(kind));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    Caption lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(width - indent);
        lines.append({kind, layout.text().mid(line.textStart(), line.textLength()).simplified(),
                      lines.isEmpty() ? (isChoice(kind) ? 4.0 : 9.0) : 0, indent});
    }
    return lines;
}

Caption wordsOf(const Page& page, bool isRevealed, double width)
{
    const std::optional<Question>& question = page.question;
    Caption lines;
    if (!isRevealed)
        lines << wrapped(LineKind::Prose, page.text, width);
    if (page.exercise && (isRevealed || !question))
        lines << wrapped(LineKind::Question,
                         Words::tr("Exercise: %1").arg(exerciseTitle(*page.exercise)), width);
    if (!question)
        return lines;
    lines << wrapped(LineKind::Question, question->ask, width);
    for (const QString& choice : question->choices()) {
        const bool isTold = isRevealed && choice == question->right;
        if (isTold || !question->wrong.isEmpty())
            lines << wrapped(isTold ? LineKind::RightChoice : LineKind::Choice, choice, width);
    }
    if (isRevealed)
        lines << wrapped(LineKind::Prose, question->why, width);
    return lines;
}

} // namespace

QList<Caption> captionsOf(const Lesson& lesson, qsizetype pageIndex, bool isRevealed, QSizeF room)
{
    const QString place = QStringLiteral("%1 / %2").arg(pageIndex + 1).arg(lesson.pages.size());
    const QString title = QFontMetricsF(fontOf(LineKind::Heading))
                              .elidedText(forLabel(lesson.title.simplified(), 199), Qt::ElideRight,
                                          room.width() - 64);
    const Caption heading{{LineKind::Heading, title.isEmpty() ? place : title + "  ·  " + place}};
    QList<Caption> captions{heading};
    for (const CaptionLine& line : wordsOf(lesson.pages.at(pageIndex), isRevealed, room.width())) {
        if (heightOf(captions.back()) + heightOf({line}) > room.height())
            captions << heading;
        captions.back() << line;
    }
    return captions;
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
        if (isChoice(line.kind) && line.gapBefore > 0) {
            const QPainterPath ring = discShape(start + QPointF(8, 0), 7);
            painter.strokePath(ring, QPen(isRight ? theme.target : theme.faintText, 1.2));
            if (isRight) {
                painter.fillPath(ring, theme.target);
                drawCentredText(painter, start + QPointF(8, 0), "✓", interfaceFont(10, QFont::Bold),
                                inkOn(theme.target));
            }
        }
        drawLineOfText(painter, start + QPointF(line.indent, 0), Qt::AlignLeft, line.text,
                       fontOf(line.kind), isRight ? mixed(theme.target, theme.text, 0.35) : ink);
    }
}

} // namespace gridwave

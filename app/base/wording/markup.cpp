#include "app/base/wording/markup.h"

#include <QRegularExpression>

namespace gridwave {
namespace {

MarkedLine markedLineOf(QString line)
{
    static const QRegularExpression listed(R"(^(?:-|(\d{1,2}\.)) +(?=\S))");
    static const QRegularExpression span(R"(`([^`]+)`|\*\*([^*\s](?:[^*]*[^*\s])?)\*\*)");
    MarkedLine paragraph;
    if (const QRegularExpressionMatch item = listed.match(line); item.hasMatch()) {
        paragraph.bullet = item.hasCaptured(1) ? item.captured(1) : "•";
        line.remove(0, item.capturedEnd());
    }
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : span.globalMatch(line)) {
        const bool isCode = match.hasCaptured(1);
        const QString inner = match.captured(isCode ? 1 : 2);
        if (!isCode
            && std::ranges::none_of(inner, [](QChar sign) { return sign.isLetterOrNumber(); }))
            continue; // Such as the walls of "**.**".
        QTextCharFormat format;
        isCode ? format.setFontFamilies({"DejaVu Sans Mono"}) : format.setFontWeight(QFont::Bold);
        paragraph.text += line.mid(copied, match.capturedStart() - copied);
        paragraph.formats.append(
            {static_cast<int>(paragraph.text.size()), static_cast<int>(inner.size()), format});
        paragraph.text += inner;
        copied = match.capturedEnd();
    }
    paragraph.text += line.mid(copied);
    return paragraph;
}

QString htmlOfLine(const MarkedLine& paragraph)
{
    QString html;
    int copied = 0;
    for (const auto& [start, length, format] : paragraph.formats) {
        html += paragraph.text.mid(copied, start - copied).toHtmlEscaped()
            + QString(format.fontWeight() == QFont::Bold
                          ? "<b>%1</b>"
                          : "<span style=\"font-family: 'DejaVu Sans Mono'\">%1</span>")
                  .arg(paragraph.text.mid(start, length).toHtmlEscaped());
        copied = start + length;
    }
    return html + paragraph.text.mid(copied).toHtmlEscaped();
}

} // namespace

QList<MarkedLine> markedLinesOf(const QString& marked)
{
    QList<MarkedLine> paragraphs;
    for (const QString& line : marked.split(u'\n'))
        paragraphs << markedLineOf(line);
    return paragraphs;
}

QString withoutMarkup(const QString& marked)
{
    QStringList lines;
    for (const auto& [bullet, text, formats] : markedLinesOf(marked))
        lines << (bullet.isEmpty() ? text : bullet + u' ' + text);
    return lines.join(u'\n');
}

QString htmlOf(const QString& marked)
{
    QString html;
    bool isMarked = false;
    for (const MarkedLine& paragraph : markedLinesOf(marked)) {
        isMarked = isMarked || !paragraph.bullet.isEmpty() || !paragraph.formats.isEmpty();
        html += (paragraph.bullet.isEmpty()
                     ? QStringLiteral("<div style='white-space: pre-wrap'>%1&#8203;</div>")
                     : "<table cellspacing='2'><tr><td>" + paragraph.bullet
                         + "&nbsp;</td><td>%1</td></tr></table>")
                    .arg(htmlOfLine(paragraph));
    }
    return isMarked ? html : QString();
}

} // namespace gridwave

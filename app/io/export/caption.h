#pragma once

#include "app/painting/tools/text.h"
#include "app/painting/tools/theme.h"

#include <QTextLayout>

namespace gridwave {

/// One line of the words beside a lesson's slide.
struct CaptionLine {
    enum class Kind : std::uint8_t { Heading, Prose, Question, Choice, RightChoice };

    Kind kind;
    QString text;
    double gapBefore = 0;
    double indent = 0;
    QString sign{}; ///< Before it: a bullet, or the letter of a choice.
    QList<QTextLayout::FormatRange> formats{};
};

using Caption = QList<CaptionLine>;

Caption wrappedCaption(CaptionLine::Kind kind, const QString& text, double width,
                       const QString& letter = {});
Caption headingCaption(const QString& title, const QString& place, double width);

double heightOf(const Caption& caption);
void paintCaption(QPainter& painter, QPointF corner, const Caption& caption, const Theme& theme);

} // namespace gridwave

#pragma once

#include "app/lessons/lesson.h"

namespace gridwave {

/// One line of the words beside a lesson's slide.
struct CaptionLine {
    enum class Kind : std::uint8_t { Heading, Prose, Question, Choice, RightChoice };

    Kind kind;
    QString text;
    double gapBefore = 0;
    double indent = 0;
};

using Caption = QList<CaptionLine>;

/// A page's words, before its question is answered or after. They are cut into as many captions as
/// it takes to fit each into `room`.
QList<Caption> captionsOf(const Lesson& lesson, qsizetype pageIndex, bool isRevealed, QSizeF room);

double heightOf(const Caption& caption);
void paintCaption(QPainter& painter, QPointF corner, const Caption& caption, const Theme& theme);

} // namespace gridwave

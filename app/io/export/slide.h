#pragma once

#include "app/io/export/caption.h"
#include "app/io/export/cover.h"
#include "app/io/export/export_options.h"

namespace gridwave {

/// All that one picture of an export shows.
struct Slide {
    Shown shown;
    Findings findings;
    QString title{};
    Caption caption{}; ///< With one, it is laid out as a presented lesson is.
    std::optional<CloseUp> closeUp{};
    std::optional<Cover> cover{};

    // For an animation.

    QString counter{};                 ///< Of its steps.
    std::optional<QString> sentence{}; ///< In place of the step's own.
    bool hasBoldRoute = false;
};

void paintSlide(QPainter& painter, const Slide& slide, QSize size, const Theme& theme);

/// The room that a slide of this size has for the caption beside `shown`.
QSizeF roomOfCaption(const Shown& shown, QSize size);

/// On one line, and without the control characters that XML cannot hold.
QString printableTitle(const QString& title);

} // namespace gridwave

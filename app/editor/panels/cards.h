#pragma once

#include "app/editor/session/shown.h"

namespace gridwave {

// The side panels as painted cards with no controls, for a presentation and for a slide.

/// Of the column that holds a lesson's words, above the cards.
constexpr double widthOfLessonText = 356;

/// Whether a presented queue lies under the board, since the room beside it is wanted.
bool hasQueueUnderBoard(const Shown& shown, bool hasLessonText);

/// The textbook's table is a card of its own, beside the board.
constexpr double widthOfTable = 312;
void paintTable(QPainter& painter, const QRectF& column, const Frame& frame, const Theme& theme);

/// The width that the cards of the panels in sight need; 0 if there are none.
double widthOfCards(const Shown& shown);

/// Paints them one above the other.
void paintCards(QPainter& painter, QRectF column, const Shown& shown, const Findings& findings,
                const Theme& theme);

} // namespace gridwave

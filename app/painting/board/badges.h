#pragma once

#include "app/painting/tools/paint_context.h"
#include "core/search/state.h"

namespace gridwave {

class Puzzle;

// The letters that say which tiles belong together, such as a key and its door.

QColor colourOfLetter(int number);
/// On a small tile the corner would be too small to read, so a sign takes the middle.
bool isRoomy(const PaintContext& context);
QPainterPath letteringOf(const QString& text, QPointF centre, double height);
/// In the cell at the floor's origin: a small letter on a disc, or a capital on a square.
void paintBadge(const PaintContext& context, QChar letter, QColor colour, double z);

/// A name in which the letters of a memory, such as the keys held, are badges like those on tiles.
struct BadgedText {
    const Puzzle& puzzle;
    QString text;
    QString letters;
    QString ending{};

    static BadgedText ofState(const Puzzle& puzzle, State state);
    /// The heading of one plane's board, and of a board with all the poses of that plane's memory.
    static BadgedText ofPlane(const Puzzle& puzzle, int plane);
    static BadgedText ofMemory(const Puzzle& puzzle, int plane);

    double width(const QFont& font) const;
    /// The same font, or a smaller one in which it is no wider than `room`.
    QFont fitted(QFont font, double room) const;
    /// From the middle of its left end.
    void paint(QPainter& painter, QPointF left, const QFont& font, QColor colour) const;
};

} // namespace gridwave

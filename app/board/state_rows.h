#pragma once

#include "app/board/puzzle_look.h"
#include "core/puzzles/route.h"
#include "core/replay/frame.h"

namespace gridwave {

/// One line of the queue or of the list of moves.
struct StateRow {
    State state;
    Status status;
    QString number{}; ///< Padded to the longest in its list, which sets its column's width.
    QString sign{};
    QString detail{};
    bool isEmphasised = false;
};

constexpr int stateRowHeight = 28;

/// The queue's rows: the state that has just left it, if any, and then front to back.
int queueRowCount(const Frame& frame);
StateRow queueRowAt(const Frame& frame, int row);
QString queueHeading(const Frame& frame);

/// A route's rows: its start, and then the state after each move. `current` is the move under way.
StateRow moveRowAt(const Route& route, int row, int current);

void paintStateRow(QPainter& painter, QRectF rect, const StateRow& row, const Puzzle& puzzle,
                   const Theme& theme, bool isPointedAt = false);

} // namespace gridwave

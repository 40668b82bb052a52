#pragma once

#include "app/classroom/lessons/tutor.h"
#include "app/editor/canvas/board_view.h"
#include <QBoxLayout>

namespace gridwave {

/// What stands round the board under F11, in type for the back of a room: the sentence under it,
/// and beside it the visited array, the table, a lesson's page and the other panels as cards.
class Presentation : public QObject {
public:
    Presentation(Session& session, const Tutor& tutor, BoardView& board, QObject* parent);

    /// A layout with `middle` in the board's place.
    QLayout* layOutRound(QWidget* middle) const;
    /// The lesson's bar moves here for as long as the presentation lasts.
    void takeIn(QWidget* lessonBar) { column_->insertWidget(0, lessonBar, 1); }

    /// Shows what is wanted now, which outside a presentation is nothing.
    void arrange();

private:
    Shown shownAsCards() const;
    void paintTableIn(QPainter& painter, const QRectF& rect) const;
    void paintCardsIn(QPainter& painter, const QRectF& rect) const;

    Session& session_;
    const Tutor& tutor_;
    BoardView& board_;
    QWidget* bar_;
    QWidget* visited_;
    QWidget* table_;
    QWidget* aside_;
    QWidget* cards_;
    QBoxLayout* column_;
};

} // namespace gridwave

#include "app/programs/window/presentation.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/painted_widget.h"
#include "app/editor/controls/style.h"
#include "app/editor/controls/widgets.h"
#include "app/editor/panels/cards.h"
#include "app/programs/window/wiring.h"
#include <QScreen>

namespace gridwave {

Presentation::Presentation(Session& session, const Tutor& tutor, BoardView& board, QObject* parent)
    : QObject(parent), session_(session), tutor_(tutor), board_(board),
      bar_(makePresenterBar(session, tutor)), visited_(makeVisitedPanel(session, board)),
      table_(new PaintedWidget(Words::tr("Queue"),
                               std::bind_front(&Presentation::paintTableIn, this))),
      aside_(new QWidget),
      cards_(new PaintedWidget(Words::tr("Panels"),
                               std::bind_front(&Presentation::paintCardsIn, this))),
      column_(new QVBoxLayout(aside_))
{
    visited_->setObjectName("presented-planes");
    cards_->setObjectName("cards");
    table_->setObjectName("presented-table");
    connect(&session, &Session::changed, table_, qOverload<>(&QWidget::update));
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(cards_, 1);
    for (const auto signal : {&Session::changed, &Session::glided})
        connect(&session, signal, cards_, qOverload<>(&QWidget::update));
}

QLayout* Presentation::layOutRound(QWidget* middle) const
{
    auto* left = new QVBoxLayout;
    left->setSpacing(0);
    QBoxLayout* boards = rowOf({middle, visited_, table_}, 0);
    boards->setStretch(0, 1);
    left->addLayout(boards, 1);
    left->addWidget(bar_);
    QBoxLayout* row = rowOf({aside_}, 0);
    row->insertLayout(0, left, 1);
    return row;
}

void Presentation::arrange()
{
    const bool isPresenting = session_.isPresenting();
    const bool hasBoard = !tutor_.isTeaching() || tutor_.page().hasBoard();
    const double cardsWidth = isPresenting && hasBoard ? widthOfCards(shownAsCards()) : 0;
    // A race has several boards to show, so the text gives way unless it has choices to hold.
    const bool isNarrow =
        tutor_.isTeaching() && session_.shown().isRace() && !tutor_.page().question;
    const double asideWidth =
        tutor_.isTeaching() ? widthOfLessonText * (isNarrow ? 0.78 : 1) : cardsWidth + 16;
    bar_->setVisible(isPresenting && hasBoard);
    visited_->setVisible(isPresenting && hasBoard
                         && isInSight(Part::VisitedPanel, session_.shown()));
    table_->setVisible(isPresenting && hasBoard && isInSight(Part::Table, session_.shown()));
    aside_->setVisible(isPresenting && (tutor_.isTeaching() || cardsWidth > 0));
    cards_->setVisible(cardsWidth > 0);

    const double scale = std::max(1.0, magnificationFor(board_.screen()->size()));
    for (QWidget* widget : {static_cast<QWidget*>(&board_), bar_, visited_, aside_})
        magnify(*widget, isPresenting ? scale : 1);
    visited_->setFixedWidth(qRound(190 * scale));
    // Beside a further column the table is smaller, to leave the board some room.
    magnify(*table_, isPresenting ? std::max(1.0, scale * (aside_->isHidden() ? 1 : 0.8)) : 1);
    table_->setFixedWidth(qRound(widthOfTable * magnificationOf(*table_)));
    aside_->setFixedWidth(qRound(asideWidth * scale));
}

Shown Presentation::shownAsCards() const
{
    Shown shown = session_.shown();
    if (hasQueueUnderBoard(shown, tutor_.isTeaching()))
        shown.parts.setFlag(Part::QueuePanel, false);
    return shown;
}

void Presentation::paintTableIn(QPainter& painter, const QRectF& rect) const
{
    const double scale = magnificationOf(*table_);
    painter.fillRect(rect, session_.theme().backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    if (const std::optional<Frame> frame = frameOf(session_.shown(), session_.findings()))
        paintTable(painter, inset({{}, rect.size() / scale}, 8), *frame, session_.theme());
}

void Presentation::paintCardsIn(QPainter& painter, const QRectF& rect) const
{
    const double scale = magnificationOf(*cards_);
    painter.fillRect(rect, session_.theme().backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paintCards(painter, inset({{}, rect.size() / scale}, 8), shownAsCards(), session_.findings(),
               session_.theme());
}

} // namespace gridwave

#include "app/panels/queue_panel.h"

#include "app/wording/words.h"

namespace gridwave {

QueuePanel::QueuePanel(Session& session)
    : Panel(tr("Queue")), session_(session),
      list_(new StateList(session, tr("Queue"), [this](int row) { return rowAt(row); })),
      back_(new StateList(session, tr("Back of the queue"),
                          [this](int) { return rowAt(rowCount() - 1); })),
      counts_(plainLabel({}, "faint"))
{
    list_->setObjectName("queue");
    list_->setMinimumHeight(4 * stateRowHeight);
    counts_->setObjectName("counts");
    addToBody(list_, 1);
    setRole(*back_, "pinned");
    back_->setFixedHeight(stateRowHeight + 4);
    back_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addToBody(back_);
    addToBody(new SteadyLabel(counts_, 18));
    connect(&session, &Session::changed, this, &QueuePanel::refresh);
    connect(&session, &Session::pointedChanged, this, &QueuePanel::revealPointed);
    connect(list_, &StateList::clicked, this, [this](const QModelIndex& index) {
        session_.setInspected(rowAt(index.row()).state.cell);
    });
}

void QueuePanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

int QueuePanel::rowCount() const
{
    return session_.frame() ? queueRowCount(*session_.frame()) : 0;
}

StateRow QueuePanel::rowAt(int row) const
{
    return queueRowAt(session_.frame().value(), row);
}

void QueuePanel::refresh()
{
    const std::optional<Frame>& frame = session_.frame();
    list_->refresh(rowCount());
    back_->refresh(std::min(rowCount(), 1));
    back_->setVisible(rowCount()
                      > (counts_->parentWidget()->y() - list_->y() - 4) / stateRowHeight);
    if (!frame) {
        setHeading(tr("Queue"));
        counts_->clear();
        return;
    }
    setHeading(queueHeading(*frame));
    const bool areLong = session_.analysis()->trace().size() >= 1000;
    counts_->parentWidget()->setFixedHeight(areLong ? 34 : 18);
    counts_->setText((areLong ? tr("%1 reached · %2 expanded\nlongest queue %3")
                              : tr("%1 reached · %2 expanded · longest queue %3"))
                         .arg(numberText(frame->reachedCount()), numberText(frame->expandedCount()),
                              numberText(frame->longestQueue())));
}

void QueuePanel::revealPointed()
{
    const std::optional<State> pointed = session_.pointed();
    if (list_->underMouse() || !session_.frame())
        return;
    const std::optional<int> place =
        pointed ? session_.frame()->placeInQueue(*pointed) : std::nullopt;
    list_->reveal(place ? *place + rowCount() - session_.frame()->queueLength() : 0);
}

} // namespace gridwave

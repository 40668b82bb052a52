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
    counts_->setObjectName("counts");
    counts_->setWordWrap(true);
    addToBody(list_, 1);
    setRole(*back_, "pinned");
    back_->setFixedHeight(StateList::rowPixels + 4);
    back_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addToBody(back_);
    addToBody(counts_);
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
    return session_.frame() ? session_.frame()->queueLength() + rowsBeforeQueue() : 0;
}

int QueuePanel::rowsBeforeQueue() const
{
    return session_.frame().value().current() ? 1 : 0;
}

StateRow QueuePanel::rowAt(int row) const
{
    const Frame& frame = session_.frame().value();
    const int place = row - rowsBeforeQueue();
    const State state = place < 0 ? frame.current().value() : frame.queued(place);
    const bool isNew = std::ranges::any_of(frame.latestAttempts(), [&](const Attempt& attempt) {
        return attempt.outcome == Outcome::Queued && attempt.step.to == state;
    });
    QString detail = place == frame.queueLength() - 1 ? tr("back · depth %1") : tr("depth %1");
    if (place <= 0)
        detail = place < 0 ? tr("taken · depth %1") : tr("front · depth %1");
    return {.state = state,
            .status = frame.statusOf(state),
            .detail = detail.arg(numberText(frame.depthOf(state))),
            .isEmphasised = isNew};
}

void QueuePanel::refresh()
{
    const std::optional<Frame>& frame = session_.frame();
    list_->refresh(rowCount());
    back_->refresh(std::min(rowCount(), 1));
    back_->setVisible(rowCount() > (counts_->y() - list_->y() - 4) / StateList::rowPixels);
    if (!frame) {
        setHeading(tr("Queue"));
        counts_->clear();
        return;
    }
    setHeading(frame->queueLength() == 0
                   ? tr("Queue · empty")
                   : tr("Queue · %1 waiting").arg(numberText(frame->queueLength())));
    counts_->setText(tr("%1 reached · %2 expanded · longest queue %3")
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
    list_->reveal(place ? *place + rowsBeforeQueue() : 0);
}

} // namespace gridwave

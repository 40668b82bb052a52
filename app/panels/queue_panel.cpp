#include "app/panels/queue_panel.h"

#include "app/wording/words.h"

namespace gridwave {
namespace {

constexpr int tightestQueueRow = 22;

} // namespace

QueuePanel::QueuePanel()
    : Panel(tr("Queue")), list_(new StateList(tr("Queue"), [this](int row) { return rowAt(row); })),
      back_(new StateList(tr("Back of the queue"), [this](int) { return rowAt(rowCount() - 1); })),
      counts_(plainLabel({}, "faint"))
{
    list_->setObjectName("queue");
    list_->setMinimumHeight(3 * tightestQueueRow);
    counts_->setObjectName("counts");
    addToBody(list_, 1);
    setRole(*back_, "pinned");
    back_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addToBody(back_);
    addToBody(new SteadyLabel(counts_, 18));
    for (const StateList* list : {list_, back_})
        connect(list, &StateList::pointedAt, this, &QueuePanel::pointedAt);
    connect(list_, &StateList::clicked, this,
            [this](const QModelIndex& index) { emit cellChosen(rowAt(index.row()).state.cell); });
}

void QueuePanel::display(std::optional<Frame> frame, const Theme& theme)
{
    frame_ = std::move(frame);
    theme_ = &theme;
    refresh();
}

void QueuePanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

int QueuePanel::rowCount() const
{
    return frame_ ? queueRowCount(*frame_) : 0;
}

StateRow QueuePanel::rowAt(int row) const
{
    return queueRowAt(frame_.value(), row);
}

/// Room for five rows, which does not change when the back of the queue is pinned below them.
QSize QueuePanel::minimumSizeHint() const
{
    return {Panel::minimumSizeHint().width(), 5 * tightestQueueRow + 70};
}

/// In a short panel, as under a lesson's text, the rows close up before any is left out.
void QueuePanel::fitRows()
{
    constexpr int rowsWanted = 6;
    const int room = counts_->parentWidget()->y() - list_->y() - 4;
    const int rowHeight = std::clamp(room / rowsWanted, tightestQueueRow, stateRowHeight);
    list_->setRowHeights(rowHeight);
    back_->setRowHeights(rowHeight);
    back_->setFixedHeight(rowHeight + 4);
    back_->setVisible(rowCount() > room / rowHeight);
}

void QueuePanel::refresh()
{
    const Puzzle* puzzle = frame_ ? &frame_->puzzle() : nullptr;
    list_->display(rowCount(), puzzle, *theme_);
    back_->display(std::min(rowCount(), 1), puzzle, *theme_);
    fitRows();
    if (!frame_) {
        setHeading(tr("Queue"));
        counts_->clear();
        return;
    }
    setHeading(queueHeading(*frame_));
    const bool areLong = frame_->finalTakenCount() >= 1000;
    counts_->parentWidget()->setFixedHeight(areLong ? 34 : 18);
    counts_->setText((areLong ? tr("%1 reached · %2 expanded\nlongest queue %3")
                              : tr("%1 reached · %2 expanded · longest queue %3"))
                         .arg(numberText(frame_->reachedCount()),
                              numberText(frame_->expandedCount()),
                              numberText(frame_->longestQueue())));
}

void QueuePanel::setPointed(std::optional<State> pointed)
{
    if (std::exchange(pointed_, pointed) == pointed)
        return;
    list_->setPointed(pointed);
    back_->setPointed(pointed);
    if (list_->underMouse() || !frame_)
        return;
    const std::optional<int> place = pointed ? frame_->placeInQueue(*pointed) : std::nullopt;
    list_->reveal(place ? *place + rowCount() - frame_->queueLength() : 0);
}

} // namespace gridwave

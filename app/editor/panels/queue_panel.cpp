#include "app/editor/panels/queue_panel.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/painted_widget.h"
#include "app/painting/cards/frontier_sign.h"

#include <QLayout>

namespace gridwave {
namespace {

constexpr int tightestQueueRow = 22;
/// Qt goes through every row when their number changes, and a stack may hold half a map.
constexpr int mostQueueRows = 20'000;

} // namespace

QueuePanel::QueuePanel()
    : Panel(tr("Queue")),
      sign_(new PaintedWidget(tr("Where states join and leave"),
                              [this](QPainter& painter, const QRectF& rect) {
                                  if (frame_)
                                      paintFrontierSign(painter, rect.topLeft(), frame_->frontier(),
                                                        *theme_);
                              })),
      caption_(plainLabel({}, "faint")),
      headings_(new PaintedWidget(tr("Index, state, depth and parent"),
                                  [this](QPainter& painter, QRectF rect) {
                                      rect.setWidth(list_->viewport()->width());
                                      if (frame_)
                                          paintTableHeadings(painter, rect, *frame_, *theme_);
                                  })),
      list_(new StateList(tr("Queue"), [this](int row) { return rowAt(row); })),
      secondHeading_(plainLabel({}, "heading")),
      second_(new StateList(tr("Queue from the target"),
                            [this](int row) { return rowAt(row, Side::Target); })),
      back_(new StateList(tr("Back of the queue"), [this](int) { return pinnedRow(); }))
{
    list_->setObjectName("queue");
    second_->setObjectName("second-queue");
    setObjectName("queue-panel");
    sign_->setFixedSize(frontierSignSize + QSize(6, 0));
    addToHeading(sign_);
    caption_->setAlignment(Qt::AlignRight);
    caption_->setIndent(16);
    addToBody(caption_);
    headings_->setFixedHeight(18);
    addToBody(headings_);
    addToBody(list_, 1);
    addToBody(new SteadyLabel(secondHeading_, 22));
    addToBody(second_, 1);
    setRole(*back_, "pinned");
    back_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addToBody(back_);
    addToBody(new QWidget); // It takes what is too little for a row.

    for (const StateList* list : {list_, second_, back_})
        connect(list, &StateList::pointedAt, this, &QueuePanel::pointedAt);
    for (const auto& [list, side] : {std::pair(list_, Side::Start), {second_, Side::Target}}) {
        list->setMinimumHeight(2 * tightestQueueRow);
        connect(list, &StateList::clicked, this, [this, side = side](const QModelIndex& index) {
            emit cellChosen(rowAt(index.row(), side).state.cell);
        });
    }
}

void QueuePanel::display(std::optional<Frame> frame, bool isTable, const Theme& theme)
{
    frame_ = std::move(frame);
    if (const bool showsTable = isTable && frame_;
        std::exchange(isTable_, showsTable) != showsTable)
        updateGeometry();
    theme_ = &theme;
    refresh();
}

void QueuePanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

int QueuePanel::rowCount(Side side) const
{
    if (isTable_)
        return side == Side::Start ? TableRows(*frame_).count() - firstListed_ : 0;
    return frame_ ? QueueRows(*frame_, side).count() : 0;
}

StateRow QueuePanel::rowAt(int row, Side side) const
{
    return isTable_ ? TableRows(frame_.value()).at(firstListed_ + row)
                    : QueueRows(frame_.value(), side).at(row);
}

StateRow QueuePanel::pinnedRow() const
{
    return rowAt(isTable_ ? TableRows(*frame_).pinned() - firstListed_ : rowCount() - 1);
}

/// Chooses the table's first row in sight, and says whether one must be pinned under them.
bool QueuePanel::placeTable(int places)
{
    const TableRows rows(*frame_);
    firstInSight_ = rows.firstOf(places) - firstListed_;
    return rows.pinned() >= rows.firstOf(places) + places;
}

/// Room for five rows, which does not change when the back of the queue is pinned below them.
/// The table needs more, for its headings and the rows that have left.
QSize QueuePanel::minimumSizeHint() const
{
    return {Panel::minimumSizeHint().width(), (isTable_ ? 9 : 5) * tightestQueueRow + 52};
}

/// Whole rows only, as close together as lets ten be seen, or all that there will be.
void QueuePanel::fitRows()
{
    const int rowsWanted = frame_ && !isTable_ ? std::min(10, frame_->finalLongestQueue() + 1) : 10;
    layout()->activate();
    const int room = height() - list_->y() - 16;
    const int rowHeight = hasTwoQueues()
        ? tightestQueueRow
        : std::clamp(room / rowsWanted, tightestQueueRow, stateRowHeight);
    const int rows = hasTwoQueues() ? (room - 26) / 2 / rowHeight : room / rowHeight;
    const bool pinsBack = isTable_ ? placeTable(rows) : !hasTwoQueues() && rowCount() > rows;
    for (StateList* list : {list_, second_, back_}) {
        list->setRowHeights(rowHeight);
        list->setMaximumHeight(std::max(2, rows - (pinsBack ? 1 : 0)) * rowHeight);
    }
    back_->setFixedHeight(rowHeight + 4);
    back_->setVisible(pinsBack);
    layout()->activate();
    if (isTable_)
        list_->beginAt(firstInSight_);
    headings_->update();
}

void QueuePanel::refresh()
{
    const Puzzle* puzzle = frame_ ? &frame_->puzzle() : nullptr;
    firstListed_ = isTable_ ? TableRows(*frame_).firstOf(mostQueueRows) : 0;
    list_->display(std::min(rowCount(), mostQueueRows), puzzle, *theme_);
    second_->display(std::min(rowCount(Side::Target), mostQueueRows), puzzle, *theme_);
    second_->setVisible(hasTwoQueues());
    secondHeading_->parentWidget()->setVisible(hasTwoQueues());
    headings_->setVisible(isTable_);
    caption_->setText(frame_ && !isTable_ ? QueueRows(*frame_).caption() : QString());
    caption_->setVisible(!caption_->text().isEmpty());
    sign_->update();
    back_->display(std::min(rowCount(), 1), puzzle, *theme_);
    fitRows();
    if (!frame_) {
        setHeading(tr("Queue"));
        setToolTip({});
        return;
    }
    setHeading(QueueRows(*frame_).heading());
    secondHeading_->setText(QueueRows(*frame_, Side::Target).heading());
    const QString most =
        frame_->frontier() == Frontier::Queue ? tr("longest queue %3") : tr("most waiting %3");
    setToolTip((tr("%1 reached · %2 expanded") + " · " + most)
                   .arg(numberText(frame_->reachedCount()), numberText(frame_->expandedCount()),
                        numberText(frame_->longestQueue())));
}

void QueuePanel::setPointed(std::optional<State> pointed)
{
    if (std::exchange(pointed_, pointed) == pointed)
        return;
    back_->setPointed(pointed);
    for (const auto& [list, side] : {std::pair(list_, Side::Start), {second_, Side::Target}}) {
        list->setPointed(pointed);
        if (!frame_ || list->underMouse())
            continue;
        if (!isTable_)
            list->reveal(pointed ? QueueRows(*frame_, side).rowOf(*pointed).value_or(0) : 0);
        else if (const auto row = pointed ? TableRows(*frame_).rowOf(*pointed) : std::nullopt)
            list->reveal(*row - firstListed_);
        else
            list->beginAt(firstInSight_);
    }
}

} // namespace gridwave

#include "app/editor/panels/state_list.h"

#include "app/base/wording/puzzle_wording.h"
#include "app/editor/controls/widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace gridwave {

/// Paints each row as every list of states has it.
class StateList::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(StateList& list) : QStyledItemDelegate(&list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const StateRow row = list_.model_.rowAt(index.row());
        paintStateRow(*painter, option.rect, row, list_.model_.puzzle(), *list_.theme_,
                      row.state == list_.pointed_);
    }

private:
    const StateList& list_;
};

void StateListModel::refresh(int count, const Puzzle* puzzle)
{
    puzzle_ = puzzle;
    if (count > count_) {
        beginInsertRows({}, count_, count - 1);
        count_ = count;
        endInsertRows();
    } else if (count < count_) {
        const int last =
            std::exchange(count_, count) - 1; // The source has lost those rows already.
        beginRemoveRows({}, count, last);
        endRemoveRows();
    }
    if (count > 0)
        emit dataChanged(index(0), index(count - 1));
}

QVariant StateListModel::data(const QModelIndex& index, int role) const
{
    if ((role != Qt::DisplayRole && role != Qt::AccessibleTextRole) || index.row() >= count_)
        return {};
    const StateRow row = rowAt(index.row());
    if (row.parent)
        return QStringList{row.number, wordingOf(puzzle()).stateName(row.state),
                           QString::number(row.distance), QString::number(*row.parent), row.sign}
            .join(u' ')
            .trimmed();
    return QStringList{row.number, row.number.isEmpty() ? QString() : row.sign,
                       wordingOf(puzzle()).stateName(row.state), row.detail}
        .join(u' ')
        .trimmed();
}

StateList::StateList(const QString& name, StateListModel::Source source) : model_(std::move(source))
{
    setAccessibleName(name);
    setRole(*this, "bare");
    setModel(&model_);
    setItemDelegate(new Delegate(*this));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setRowHeights(stateRowHeight);
}

void StateList::setRowHeights(int height)
{
    if (height != verticalHeader()->defaultSectionSize()) // Setting it goes through every row.
        verticalHeader()->setDefaultSectionSize(height);
}

void StateList::display(int count, const Puzzle* puzzle, const Theme& theme)
{
    theme_ = &theme;
    model_.refresh(count, puzzle);
}

void StateList::beginAt(int row)
{
    updateGeometries(); // Qt would learn only later how far the new rows let it scroll.
    scrollTo(model_.index(row), PositionAtTop);
}

void StateList::setPointed(std::optional<gridwave::State> state)
{
    if (std::exchange(pointed_, state) != state)
        viewport()->update();
}

bool StateList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        emit pointedAt(std::nullopt);
    } else if (event->type() == QEvent::MouseMove) {
        const int row = rowAt(dynamic_cast<QMouseEvent&>(*event).pos().y());
        emit pointedAt(row < 0 ? std::nullopt : std::optional(model_.rowAt(row).state));
    }
    return QTableView::viewportEvent(event);
}

} // namespace gridwave

#include "app/panels/state_list.h"

#include "app/controls/widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace gridwave {
namespace {

class StateDelegate final : public QStyledItemDelegate {
public:
    StateDelegate(const Session& session, const StateListModel& model, QObject* parent)
        : QStyledItemDelegate(parent), session_(session), model_(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const StateRow row = model_.rowAt(index.row());
        paintStateRow(*painter, option.rect, row, session_.puzzle(), session_.theme(),
                      row.state == session_.pointed());
    }

private:
    const Session& session_;
    const StateListModel& model_;
};

} // namespace

StateListModel::StateListModel(const Session& session, Source source)
    : session_(session), source_(std::move(source))
{
}

void StateListModel::refresh(int count)
{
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
    return QStringList{row.number, row.sign, wordingOf(session_.puzzle()).stateName(row.state),
                       row.detail}
        .join(u' ')
        .trimmed();
}

StateList::StateList(Session& session, const QString& name, StateListModel::Source source)
    : session_(session), model_(session, std::move(source))
{
    setAccessibleName(name);
    setRole(*this, "bare");
    setModel(&model_);
    setItemDelegate(new StateDelegate(session, model_, this));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(stateRowHeight);
    connect(&session, &Session::pointedChanged, viewport(), qOverload<>(&QWidget::update));
}

bool StateList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        session_.setPointed(std::nullopt);
    } else if (event->type() == QEvent::MouseMove && session_.frame()) {
        const int row = rowAt(dynamic_cast<QMouseEvent&>(*event).pos().y());
        session_.setPointed(row < 0 ? std::nullopt : std::optional(model_.rowAt(row).state));
    }
    return QTableView::viewportEvent(event);
}

} // namespace gridwave

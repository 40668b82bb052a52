#include "app/panels/state_list.h"

#include "app/controls/widgets.h"
#include "app/scene/markers.h"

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
        const PainterScope scope(*painter);
        const StateRow row = model_.rowAt(index.row());
        const Theme& theme = session_.theme();
        QRectF rest = QRectF(option.rect).adjusted(1, 1.5, -1, -1.5);
        painter->setRenderHint(QPainter::Antialiasing);
        paintWash(*painter, rest, row);
        if (!row.number.isEmpty()) {
            const double width =
                14 + 8.0 * static_cast<double>(QString::number(model_.rowCount()).size());
            write(*painter, takeLeft(rest, width), row.number, Qt::AlignRight, interfaceFont(12),
                  theme.faintText);
            write(*painter, takeLeft(rest, 34), row.sign, Qt::AlignHCenter, interfaceFont(15),
                  theme.text);
        }
        const QColor fill =
            row.status == Status::Unseen ? theme.floorEdge : fillOf(row.status, 0.7, theme);
        painter->fillPath(
            lookOf(session_.puzzle()).glyph(row.state.plane, takeLeft(rest, 38).center(), 20),
            fill);

        rest.adjust(0, 0, -8, 0);
        const QString name = wordingOf(session_.puzzle()).stateName(row.state);
        write(*painter, rest, name, Qt::AlignLeft,
              interfaceFont(14, row.isEmphasised ? QFont::DemiBold : QFont::Normal), theme.text);
        takeLeft(rest, painter->fontMetrics().horizontalAdvance(name) + 6);
        write(*painter, rest, row.detail, Qt::AlignRight, interfaceFont(12), theme.faintText);
    }

private:
    static QRectF takeLeft(QRectF& rest, double width)
    {
        const QRectF left(rest.topLeft(), QSizeF(width, rest.height()));
        rest.setLeft(left.right());
        return left;
    }

    static void write(QPainter& painter, const QRectF& rect, QString text, Qt::Alignment alignment,
                      const QFont& font, QColor colour)
    {
        painter.setFont(font);
        painter.setPen(colour);
        if (painter.fontMetrics().horizontalAdvance(text) > rect.width())
            text = text.section(" · ", -1); // The last part matters most.
        painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter), text);
    }

    void paintWash(QPainter& painter, const QRectF& rect, const StateRow& row) const
    {
        const Theme& theme = session_.theme();
        if (row.status == Status::Current || row.status == Status::Waiting)
            painter.fillPath(roundedShape(rect, 6), theme.tint(fillOf(row.status, 0, theme), 0.13));
        if (row.state == session_.pointed())
            painter.strokePath(roundedShape(inset(rect, 0.5), 6), QPen(theme.pointer, 2));
        else if (row.isEmphasised)
            painter.strokePath(roundedShape(inset(rect, 0.5), 6), QPen(theme.target, 1.5));
    }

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
    verticalHeader()->setDefaultSectionSize(rowPixels);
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

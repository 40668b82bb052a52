#pragma once

#include "app/board/state_rows.h"
#include "app/session/session.h"

#include <QAbstractListModel>
#include <QTableView>

namespace gridwave {

/// Rows that are worked out only when they are shown, so that a million cost no more than ten.
class StateListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Source = std::function<StateRow(int row)>;

    StateListModel(const Session& session, Source source);

    /// Says that every row may have changed, and how many there are now.
    void refresh(int count);
    StateRow rowAt(int row) const { return source_(row); }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : count_;
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Session& session_;
    Source source_;
    int count_ = 0;
};

/// A table with one column, because QListView lays out every row whenever their number changes.
class StateList : public QTableView {
    Q_OBJECT

public:
    StateList(Session& session, const QString& name, StateListModel::Source source);

    void refresh(int count) { model_.refresh(count); }
    void reveal(int row) { scrollTo(model_.index(row)); }

    QSize sizeHint() const override { return {300, 280}; }
    QSize minimumSizeHint() const override { return {250, 60}; }

protected:
    bool viewportEvent(QEvent* event) override;

private:
    Session& session_;
    StateListModel model_;
};

} // namespace gridwave

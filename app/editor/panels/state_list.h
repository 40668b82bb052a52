#pragma once

#include "app/painting/cards/state_rows.h"

#include <QAbstractListModel>
#include <QTableView>

namespace gridwave {

/// Rows that are worked out only when they are shown, so that a million cost no more than ten.
class StateListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Source = std::function<StateRow(int row)>;

    explicit StateListModel(Source source) : source_(std::move(source)) {}

    /// Says that every row may have changed, and how many there are now.
    void refresh(int count, const Puzzle* puzzle);
    StateRow rowAt(int row) const { return source_(row); }
    const Puzzle& puzzle() const { return *puzzle_; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : count_;
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Source source_;
    const Puzzle* puzzle_ = nullptr;
    int count_ = 0;
};

/// A list of states. It is a table with one column, because QListView lays out every row whenever
/// their number changes.
class StateList : public QTableView {
    Q_OBJECT

public:
    StateList(const QString& name, StateListModel::Source source);

    /// The puzzle may be null if there are no rows.
    void display(int count, const Puzzle* puzzle, const Theme& theme);
    // A table has a `State` of its own, so ours needs its full name.
    void setPointed(std::optional<gridwave::State> state);
    void setRowHeights(int height);
    void reveal(int row) { scrollTo(model_.index(row)); }
    /// Puts that row at the top, as far as those under it allow.
    void beginAt(int row);

    QSize sizeHint() const override { return {300, 280}; }
    QSize minimumSizeHint() const override { return {250, 60}; }

signals:
    void pointedAt(std::optional<gridwave::State> state);

protected:
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    StateListModel model_;
    const Theme* theme_ = &Theme::light();
    std::optional<gridwave::State> pointed_;
};

} // namespace gridwave

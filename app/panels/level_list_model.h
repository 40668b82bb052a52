#pragma once

#include "app/session/session.h"

#include <QAbstractListModel>
#include <QCache>

namespace gridwave {

/// A document's levels, each with a thumbnail and its answer. Answers are searched for in the
/// background, and only for the rows that someone looks at.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{72, 52};
    static constexpr int detailRole = Qt::UserRole;

    explicit LevelListModel(Session& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& from, int row, int count, const QModelIndex& to,
                  int before) override;

private:
    Answer answerAt(int row) const;
    QPixmap thumbnailAt(int row) const;
    void searchNext();
    void announce(int row);

    Session& session_;
    Document& document_;
    QCache<Revision, Answer> answers_{10'000};
    mutable QCache<Revision, QPixmap> thumbnails_{200};
    mutable QList<int> wantedRows_;
    mutable QTimer searchSoon_;
    bool isSearching_ = false;
    Worker worker_;
};

} // namespace gridwave

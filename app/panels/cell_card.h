#pragma once

#include "app/controls/actions.h"
#include "app/session/session.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace gridwave {

/// Lists the states of the cell that was clicked, each with its depth, parent and route. It floats
/// over the board, in a corner clear of the cell and of the current state.
class CellCard : public QFrame {
    Q_OBJECT

public:
    CellCard(Session& session, const Actions& actions, QWidget* board);

    void placeFor(const Camera& camera);

private:
    struct Entry {
        QWidget* row;
        QLabel* name;
        QLabel* history;
        QToolButton* jump;
    };

    Entry addEntry(int plane);
    void refresh();
    void fill(const Entry& entry, State state) const;

    Session& session_;
    QLabel* heading_;
    std::vector<Entry> entries_;
    Camera camera_;
};

} // namespace gridwave

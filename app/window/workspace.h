#pragma once

#include "app/canvas/board_view.h"
#include "app/controls/actions.h"
#include "app/lessons/tutor.h"

#include <QBoxLayout>

class QSplitter;

namespace gridwave {

/// Lays out the board and the panels, and shows those that belong to the mode and are switched on.
class Workspace : public QWidget {
public:
    Workspace(Session& session, Tutor& tutor, BoardView* board, const Actions& actions);

    /// Remembers the panels' sizes for the next run.
    void saveLayout() const;

    /// Puts a bar between the header and the board.
    void addBar(QWidget* bar) { qobject_cast<QBoxLayout*>(layout())->insertWidget(1, bar); }

private:
    /// A panel, the part that switches it, and the modes that it belongs to.
    struct Placement {
        QWidget* panel;
        Part part;
        QList<Mode> modes;
    };

    void place(QSplitter* splitter, const Placement& placement, int stretch);
    QWidget* makeBoardArea(BoardView* board, const Actions& actions);
    void fillSideColumn(BoardView* board, const Actions& actions);
    std::vector<QWidget*> wantedPanels() const;
    void showPanels();

    Session& session_;
    const Tutor& tutor_;
    QWidget* header_;
    QWidget* footer_;
    QWidget* presenter_;
    QSplitter* columns_;
    QSplitter* boards_;
    QSplitter* side_;
    std::vector<Placement> placements_;
};

} // namespace gridwave

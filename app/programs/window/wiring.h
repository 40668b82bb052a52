#pragma once

#include "app/classroom/checking/checker.h"
#include "app/classroom/lessons/tutor.h"
#include "app/editor/canvas/board_view.h"
#include "app/editor/controls/actions.h"

namespace gridwave {

// A panel knows nothing of the session. Each function here makes one, hands it just what it shows
// whenever that changes, and carries out what it asks for.

QWidget* makeHeader(Session& session, const Actions& actions);
QWidget* makeFooter(Session& session, const Editor& editor, const BoardView& board,
                    const Tutor& tutor, const Actions& actions);

QWidget* makePresenterBar(Session& session, const Tutor& tutor);

QWidget* makeToolsPanel(Session& session, const Actions& actions);
QWidget* makeMapsPanel(Session& session, const Actions& actions);
QWidget* makeDesignPanel(Session& session, BoardView& board, const Actions& actions);
QWidget* makeVisitedPanel(Session& session, BoardView& board);
QWidget* makeQueuePanel(Session& session);
QWidget* makeCodePanel(Session& session, const Actions& actions);

QWidget* makeFindingsPanel(Session& session, Checker& checker, const Actions& actions);
QWidget* makeMovesPanel(Session& session);
QWidget* makeDialPanel(Session& session);

/// It floats over the board, which owns it.
void addCellCard(Session& session, BoardView& board, const Actions& actions);

} // namespace gridwave

#pragma once

#include "app/canvas/board_view.h"
#include "app/controls/actions.h"
#include "app/window/classroom.h"

class QMainWindow;

namespace gridwave {

/// The parts of a window that its commands act on.
struct Parts {
    QMainWindow& window;
    Session& session;
    Editor& editor;
    BoardView& board;
    Opener& opener;
    Saver& saver;
    Classroom& classroom;
    Actions& actions;

    /// A command that switches an option on and off.
    Command& addToggle(QMenu* menu, const QString& id, const QString& text, Option option) const;

    Command::Condition inMode(Mode mode) const;
};

// Each adds one menu to the window and its commands to `actions`. A key may serve several
// commands, as long as no mode enables two of them.

void addFileMenu(const Parts& parts);
void addEditMenu(const Parts& parts);
void addDrawMenu(const Parts& parts);
void addViewMenu(const Parts& parts);
void addSearchMenu(const Parts& parts);
void addPlayMenu(const Parts& parts);
void addClassMenu(const Parts& parts);
void addHelpMenu(const Parts& parts);

} // namespace gridwave

#pragma once

#include "app/editor/canvas/board_view.h"
#include "app/editor/controls/actions.h"
#include "app/programs/window/classroom.h"

class QMainWindow;

namespace gridwave {

/// The parts of a window that its commands act on.
struct WindowParts {
    QMainWindow& window;
    Session& session;
    Editor& editor;
    BoardView& board;
    Opener& opener;
    Saver& saver;
    Classroom& classroom;
    Actions& actions;

    /// A command that switches an option or a part on and off.
    Command& addToggle(QMenu* menu, const QString& id, const QString& text, Option option) const;

    Command& addToggle(QMenu* menu, const QString& id, const QString& text, Part part) const;
    Command::Condition inMode(Mode mode) const;
    /// In Draw mode, on a puzzle that has a map.
    Command::Condition drawsTiles() const;
};

// Each adds one menu to the window and its commands to `actions`. A key may serve several
// commands, as long as no mode enables two of them.

void addFileMenu(const WindowParts& parts);
void addEditMenu(const WindowParts& parts);
void addDrawMenu(const WindowParts& parts);
void addViewMenu(const WindowParts& parts);
void addSearchMenu(const WindowParts& parts);
void addPlayMenu(const WindowParts& parts);
void addClassMenu(const WindowParts& parts);
void addHelpMenu(const WindowParts& parts);

} // namespace gridwave

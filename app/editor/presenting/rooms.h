#pragma once

#include <QDialog>
#include <QStackedWidget>

namespace gridwave {

/// The middle of a window: its workspace, or in that place an exercise or a homework.
class Rooms : public QStackedWidget {
    Q_OBJECT

public:
    /// Those of the window that a widget is in.
    static Rooms& round(const QWidget& widget) { return *widget.window()->findChild<Rooms*>(); }

    /// Shows a dialog in place of all else, and deletes it when it has finished.
    void enter(QDialog* room);
    bool isOccupied() const { return qobject_cast<QDialog*>(currentWidget()) != nullptr; }
    /// False if the room has asked, and the user stays.
    bool leave();
};

} // namespace gridwave

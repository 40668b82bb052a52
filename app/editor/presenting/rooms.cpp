#include "app/editor/presenting/rooms.h"

#include <QPointer>

namespace gridwave {

void Rooms::enter(QDialog* room)
{
    const QPointer<QWidget> focus = room->focusWidget();
    const QPointer<QWidget> focusBefore = window()->focusWidget();
    room->setWindowFlags(Qt::Widget);
    room->setAttribute(Qt::WA_Moved); // Or it would centre itself, as over a window.
    addWidget(room);
    setCurrentWidget(room);
    if (focus)
        focus->setFocus();
    connect(room, &QDialog::finished, this, [=, this] {
        removeWidget(room);
        room->deleteLater();
        if (focusBefore && !isOccupied())
            focusBefore->setFocus();
    });
}

bool Rooms::leave()
{
    if (auto* room = qobject_cast<QDialog*>(currentWidget()))
        room->close();
    return !isOccupied();
}

} // namespace gridwave

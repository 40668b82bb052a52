#include "app/dialogs/waiting.h"

#include "app/controls/widgets.h"

#include <QProgressDialog>
#include <QTimer>

namespace gridwave {

void showWhileWaiting(QWidget* parent, const QString& message, QEventLoop& loop,
                      const bool& hasEnded)
{
    // Most work is over before a dialog could be read. Until then, input just waits its turn.
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (hasEnded)
        return;

    QProgressDialog dialog({}, Words::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Gridwave");
    dialog.setLabel(plainLabel(message));
    dialog.setWindowModality(Qt::WindowModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
}

} // namespace gridwave

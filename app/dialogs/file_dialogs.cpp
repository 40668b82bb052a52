#include "app/dialogs/file_dialogs.h"

#include "app/wording/words.h"

#include <QFileDialog>

namespace gridwave {

QString askForFileToOpen(QWidget* parent, const QString& folder)
{
    return QFileDialog::getOpenFileName(
        parent, Words::tr("Open"), folder,
        Words::tr("Maps (*.gridwave *.txt *.in *.map);;All files (*)"));
}

QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QList<Format>& formats)
{
    QStringList filters;
    for (const Format format : formats)
        filters << QStringLiteral("%1 (*.%2)").arg(formatName(format), endingOf(format));
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endingOf(formats.front()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(endingOf(formats.value(filters.indexOf(filter))));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString formatName(Format format)
{
    const std::array names{Words::tr("Gridwave document"), Words::tr("Judge text"),
                           Words::tr("MovingAI map")};
    return names.at(static_cast<std::size_t>(format));
}

QString endingOf(Format format)
{
    const std::array endings{"gridwave", "txt", "map"};
    return endings.at(static_cast<std::size_t>(format));
}

} // namespace gridwave

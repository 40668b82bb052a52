#include "app/dialogs/file_dialogs.h"

#include "app/wording/words.h"

#include <QFileDialog>

namespace gridwave {

QString nameOfFile(const QString& path)
{
    return QFileInfo(path).fileName();
}

QString askForFileToOpen(QWidget* parent, const QString& folder)
{
    return QFileDialog::getOpenFileName(
        parent, Words::tr("Open"), folder,
        Words::tr("Maps and lessons (*.gridwave *.txt *.in *.map *.lesson);;All files (*)"));
}

QString askForLessonFile(QWidget* parent, const QString& place)
{
    return QFileDialog::getOpenFileName(parent, Words::tr("Open"), place,
                                        Words::tr("Lessons (*.lesson)"));
}

FileType fileTypeOf(Format format)
{
    const std::array<FileType, 3> types{{{Words::tr("Gridwave document"), "gridwave"},
                                         {Words::tr("Judge text"), "txt"},
                                         {Words::tr("MovingAI map"), "map"}}};
    return types.at(static_cast<std::size_t>(format));
}

QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QList<FileType>& types)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QStringLiteral("%1 (*.%2)").arg(type.name, type.ending);
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().ending);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter)).ending);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace gridwave

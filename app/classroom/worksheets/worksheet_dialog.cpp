#include "app/classroom/worksheets/worksheet_dialog.h"

#include "app/base/wording/words.h"
#include "app/classroom/worksheets/worksheet_form.h"
#include "app/editor/controls/prompts.h"
#include "app/io/files/file_dialogs.h"

#include <QDesktopServices>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace gridwave {
namespace {

/// Qt says that it has opened a file as soon as xdg-open has started, so we ask that ourselves.
void showInViewer(QWidget* window, const QString& path)
{
    const auto complain = [=] {
        tell(window, Words::tr("No program here opens PDF files"), QDir::toNativeSeparators(path));
    };
    const QString opener = QStandardPaths::findExecutable("xdg-open");
    if (opener.isEmpty())
        return QDesktopServices::openUrl(QUrl::fromLocalFile(path)) ? void() : complain();
    // It has no parent, whose end would close the viewer too.
    auto* process = new QProcess;
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    QObject::connect(process, &QProcess::finished, window, [=](int status) {
        if (status != 0)
            complain();
    });
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater,
                     Qt::QueuedConnection);
    process->start(opener, {QFileInfo(path).absoluteFilePath()});
}

/// Gives the path, or an empty one.
QString makeWorksheets(QWidget* parent, const Document& document, const QString& folder)
{
    WorksheetForm form(parent, document, folder);
    while (form.isAccepted(Words::tr("&Save as PDF…"))) {
        const WorksheetOptions options = form.options();
        if (const QString fault = faultOf(options); !fault.isEmpty()) {
            tell(parent, Words::tr("These worksheets cannot be made"), fault);
            continue;
        }
        QString path =
            askForFileToSave(parent, Words::tr("Worksheets"),
                             suggestedPath(folder, options.heading, Words::tr("Worksheets"), "pdf"),
                             {{"PDF", "pdf"}})
                .path;
        const QString keyPath = keyPathBeside(path);
        if (path.isEmpty()
            || (QFileInfo::exists(keyPath)
                && !mayReplace(parent, Words::tr("Replace %1?").arg(nameOfFile(keyPath)),
                               Words::tr("A file of this name exists already."))))
            continue;
        if (writeOrTell(parent, Words::tr("Writing the worksheets…"),
                        Words::tr("The worksheets could not be saved"),
                        std::bind_front(writeWorksheets, path, keyPath, options)))
            return path;
    }
    return {};
}

} // namespace

void offerWorksheets(QWidget* parent, const Document& document, const QString& folder)
{
    const QString path = makeWorksheets(parent, document, folder);
    if (!path.isEmpty()
        && ask(parent, Words::tr("The worksheets are ready to print"),
               QDir::toNativeSeparators(path + u'\n' + keyPathBeside(path)),
               {{Words::tr("&Open Them"), QMessageBox::AcceptRole},
                {Words::tr("Close"), QMessageBox::RejectRole}})
            == 0)
        showInViewer(parent, path);
}

} // namespace gridwave

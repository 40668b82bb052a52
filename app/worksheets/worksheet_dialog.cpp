#include "app/worksheets/worksheet_dialog.h"

#include "app/controls/form_dialog.h"
#include "app/controls/waiting.h"
#include "app/controls/widgets.h"
#include "app/export/export_options.h"
#include "app/files/file_dialogs.h"
#include "app/worksheets/worksheet.h"
#include "core/puzzles/taught.h"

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
QString makeWorksheets(QWidget* parent, const Puzzle& suggested, const QString& folder)
{
    FormDialog dialog(parent, Words::tr("Worksheets"));
    dialog.form().addRow(proseLabel(Words::tr("A page for each student, with different maps of "
                                              "equal difficulty, and then the answer key."),
                                    ""));
    const QComboBox* puzzle = dialog.addPuzzle(suggested, taughtPuzzles());
    const QSpinBox* students = dialog.addNumber(Words::tr("S&tudents:"), 1, mostStudents, 30);
    QComboBox* paper = dialog.addChoice(Words::tr("P&aper:"), {"A4", "Letter"});
    paper->setCurrentIndex(localPaper() == QPageSize::A4 ? 0 : 1);
    const QSpinBox* seed = dialog.addSeed();

    while (dialog.isAccepted(Words::tr("&Save as PDF…"))) {
        QString path = askForFileToSave(parent, Words::tr("Worksheets"),
                                        QDir(folder).filePath(Words::tr("Worksheets") + ".pdf"),
                                        {{"PDF", "pdf"}})
                           .path;
        if (path.isEmpty())
            continue;
        const WorksheetOptions options{
            &puzzleChosenIn(*puzzle), students->value(), static_cast<Seed>(seed->value()),
            paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
        const std::optional<QString> failure = waitFor<QString>(
            parent, Words::tr("Writing the worksheets…"), [&](const OnProgress& onProgress) {
                try {
                    writeWorksheets(path, options, onProgress);
                    return QString();
                } catch (const ExportError& error) {
                    return QString(error.what());
                }
            });
        if (failure && failure->isEmpty())
            return path;
        if (failure)
            tell(parent, Words::tr("The worksheets could not be saved"), *failure);
    }
    return {};
}

} // namespace

void offerWorksheets(QWidget* parent, const Puzzle& suggested, const QString& folder)
{
    const QString path = makeWorksheets(parent, suggested, folder);
    if (!path.isEmpty()
        && ask(parent, Words::tr("The worksheets are ready to print"),
               QDir::toNativeSeparators(path),
               {{Words::tr("&Open Them"), QMessageBox::AcceptRole},
                {Words::tr("Close"), QMessageBox::RejectRole}})
            == 0)
        showInViewer(parent, path);
}

} // namespace gridwave

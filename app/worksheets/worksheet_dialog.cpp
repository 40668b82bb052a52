#include "app/worksheets/worksheet_dialog.h"

#include "app/controls/form_dialog.h"
#include "app/controls/waiting.h"
#include "app/controls/widgets.h"
#include "app/export/export_options.h"
#include "app/files/file_dialogs.h"
#include "app/worksheets/worksheet.h"

#include <QDir>

namespace gridwave {

QString makeWorksheets(QWidget* parent, const Puzzle& suggested, const QString& folder)
{
    FormDialog dialog(parent, Words::tr("Worksheets"));
    dialog.form().addRow(proseLabel(Words::tr("A page for each student, with different maps of "
                                              "equal difficulty, and then the answer key."),
                                    ""));
    const QComboBox* puzzle = dialog.addPuzzle(suggested);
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

} // namespace gridwave

#include "app/worksheets/worksheet.h"

#include "app/files/staging.h"
#include "app/wording/words.h"
#include "app/worksheets/worksheet_page.h"

#include <QPdfWriter>

namespace gridwave {

QPageSize::PageSizeId localPaper()
{
    const QList territories{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                            QLocale::Philippines};
    // Qt's own locale does not follow LC_PAPER.
    const QString name =
        qEnvironmentVariable(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_PAPER" : "LC_ALL");
    return territories.contains((name.isEmpty() ? QLocale::system() : QLocale(name)).territory())
        ? QPageSize::Letter
        : QPageSize::A4;
}

bool writeWorksheets(const QString& path, const WorksheetOptions& options,
                     const OnProgress& onProgress)
{
    Staging staging(path);
    CheckedFile file(staging.add(path));
    file.requireWritten();
    const std::vector<Level> levels =
        worksheetMaps(*options.puzzle, options.students, options.seed);

    QPdfWriter writer(&file);
    writer.setTitle(Words::tr("Breadth-first search worksheets"));
    writer.setCreator("Gridwave");
    writer.setResolution(96);
    writer.setPageSize(QPageSize(options.paper));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.translate((writer.width() - sheetSize.width()) / 2,
                      (writer.height() - sheetSize.height()) / 2);
    for (int index = 0; index < options.students; ++index) {
        if (!onProgress(1.0 * index / options.students))
            return false;
        paintStudentPage(painter, levels[static_cast<std::size_t>(index)], index + 1, options.seed);
        writer.newPage();
    }
    for (int first = 0; first < options.students; first += keysToAPage) {
        if (first > 0)
            writer.newPage();
        const auto count =
            static_cast<std::size_t>(std::min(keysToAPage, options.students - first));
        paintKeyPage(painter, std::span(levels).subspan(static_cast<std::size_t>(first), count),
                     first + 1, options.seed);
    }
    painter.end();
    file.requireWritten();
    file.close();
    staging.commit();
    return true;
}

} // namespace gridwave

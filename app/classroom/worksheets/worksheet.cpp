#include "app/classroom/worksheets/worksheet.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/worksheets/answer_key.h"
#include "app/classroom/worksheets/worksheet_page.h"
#include "app/io/files/staging.h"

#include <QDir>
#include <QPdfWriter>

namespace gridwave {
namespace {

constexpr int longestSideOnPaper = 12;

/// Pages in a file that is not yet in its place.
class StagedPdf {
public:
    StagedPdf(const QString& path, const WorksheetOptions& options)
        : staging_(path), file_(staging_.add(path)), writer_(&file_)
    {
        file_.requireWritten();
        writer_.setTitle(options.heading.isEmpty() ? Words::tr("Worksheets") : options.heading);
        writer_.setCreator("Gridwave");
        writer_.setResolution(96);
        writer_.setPageSize(QPageSize(options.paper));
        writer_.setPageMargins({});
        painter_.begin(&writer_);
        painter_.translate((writer_.width() - sheetSize.width()) / 2,
                           (writer_.height() - sheetSize.height()) / 2);
    }

    void add(const std::vector<Strips>& pages)
    {
        for (const Strips& page : pages) {
            if (std::exchange(hasPage_, true))
                writer_.newPage();
            paintPage(painter_, page);
        }
    }

    void finish()
    {
        painter_.end();
        file_.requireWritten();
        file_.close();
    }
    void commit() { staging_.commit(); }

private:
    Staging staging_;
    CheckedFile file_;
    QPdfWriter writer_;
    QPainter painter_;
    bool hasPage_ = false;
};

QString faultOnPaper(const Level& level, const WorksheetOptions& options)
{
    if (!level.puzzle->isMapless()
        && std::max(level.map.rows(), level.map.columns()) > longestSideOnPaper)
        return Words::tr("A sheet has room for %1 rows and columns.").arg(longestSideOnPaper);
    if (const std::optional<Unfit> unfit = unfitnessForAny(level))
        return unfitSentence(*unfit, ExerciseKind::Queue);
    const Method& method = options.method ? *options.method : methodFor(*level.puzzle, level.map);
    if (const std::optional<Obstacle> obstacle = method.obstacleOn(*level.puzzle, level.map))
        return obstacleSentence(*obstacle);
    const std::size_t states = statesTakenIn(Analysis::of(level, method)).size();
    return states > mostStatesOnPaper && options.firstStates == 0
        ? Words::tr("Its search takes %1 states, and a sheet has room for %2. Ask for only the "
                    "first ones.")
              .arg(states)
              .arg(mostStatesOnPaper)
        : QString();
}

} // namespace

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

QString faultOf(const WorksheetOptions& options)
{
    if (options.students < 1 || options.students > mostStudents)
        return Words::tr("A set has from 1 to %1 students, and this has %2.")
            .arg(mostStudents)
            .arg(options.students);
    if (options.questions.empty())
        return Words::tr("Tick at least one question.");
    for (int number = 1; const Level& level : options.maps) {
        if (const QString fault = faultOnPaper(level, options); !fault.isEmpty())
            return joined({Words::tr("Map %1 does not suit a sheet.").arg(number), fault});
        ++number;
    }
    if (options.maps.empty() && options.method && !hasWorksheets(*options.puzzle, *options.method))
        return Words::tr("\"%1\" cannot be searched by \"%2\".")
            .arg(wordingOf(*options.puzzle).name(), wordingOf(*options.method).title);
    return {};
}

std::vector<Level> mapsOfSheets(const WorksheetOptions& options, int count,
                                const OnProgress& onProgress)
{
    if (options.maps.empty())
        return worksheetMaps(
            *options.puzzle, options.method ? *options.method : allMethods().front(),
            options.difficulty, count, options.seed, onProgress, options.conventions);
    std::vector<Level> levels;
    while (std::ssize(levels) < count)
        levels.push_back(options.maps[levels.size() % options.maps.size()]);
    return levels;
}

QString keyPathBeside(const QString& path)
{
    const QFileInfo sheets(path);
    return sheets.dir().filePath(Words::tr("%1 (answer key)").arg(sheets.completeBaseName())
                                 + ".pdf");
}

bool writeWorksheets(const QString& path, const QString& keyPath, const WorksheetOptions& options,
                     const OnProgress& onProgress)
{
    StagedPdf sheets(path, options);
    StagedPdf key(keyPath, options);
    const std::vector<Level> levels = mapsOfSheets(
        options, options.students, [&](double share) { return onProgress(share / 2); });
    if (std::ssize(levels) < options.students)
        return false;
    for (int index = 0; const Level& level : levels) {
        if (!onProgress(0.5 + 0.5 * index / options.students))
            return false;
        sheets.add(pagesOfSheet(level, index++, options));
    }
    key.add(pagesOfKey(levels, options));
    sheets.finish();
    key.finish();
    key.commit();
    sheets.commit();
    return true;
}

} // namespace gridwave

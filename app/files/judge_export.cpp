#include "app/files/judge_export.h"

#include "app/controls/waiting.h"
#include "app/files/file_dialogs.h"
#include "core/formats/writer.h"
#include "core/puzzles/route.h"
#include "core/wave/least_cost.h"

#include <QDir>

namespace gridwave {
namespace {

QString answersPathFor(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName()
                               + (file.suffix().toLower() == "out" ? ".ans" : ".out"));
}

std::string answersOf(const Levels& levels, const OnProgress& onProgress)
{
    std::string answers;
    for (double done = 0; const Level* level : levelsKept(levels, Format::Judge)) {
        const auto isCancelled = [&, share = done++ / static_cast<double>(levels.size())] {
            return !onProgress(share);
        };
        if (!isCancelled())
            answers += answerLine(leastCost(*level, isCancelled)) + '\n';
    }
    return answers;
}

QString chooseJudgePath(const Saver& saver, QWidget* window)
{
    const auto isDocument = [&](const QString& path) {
        return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(saver.origin().path);
    };
    const QString suffix = isDocument(saver.suggestedPath(Format::Judge)) ? "-judge" : "";
    QString path =
        askForFileToSave(window, Saver::tr("Export as Judge Text"),
                         saver.suggestedPath(Format::Judge, suffix), {fileTypeOf(Format::Judge)})
            .path;
    if (path.isEmpty())
        return {};
    const QString answersPath = answersPathFor(path);
    if (isDocument(path) || isDocument(answersPath)) {
        tell(window, Saver::tr("Nothing was exported"),
             Saver::tr("That would replace %1, which is open. Choose another name.")
                 .arg(saver.documentName()));
        return {};
    }
    const bool isFree = !QFileInfo::exists(answersPath)
        || mayReplace(window, Saver::tr("Replace %1?").arg(nameOfFile(answersPath)),
                      Saver::tr("The answers go into a file of this name, beside the maps."));
    return isFree ? path : QString();
}

} // namespace

void exportForJudge(QWidget* window, const Levels& levels, Saver& saver)
{
    const QString path =
        saver.mayExport(Format::Judge) ? chooseJudgePath(saver, window) : QString();
    if (path.isEmpty())
        return;
    const std::optional<std::string> answers =
        waitFor<std::string>(window, Saver::tr("Working out the answers…"),
                             std::bind_front(answersOf, std::cref(levels)));
    if (answers && saver.write(path, [&] { return textOf(levels, Format::Judge); })
        && saver.write(answersPathFor(path), [&] { return *answers; }))
        emit saver.reported(Saver::tr("Exported %1 and %2")
                                .arg(nameOfFile(path), nameOfFile(answersPathFor(path))));
}

} // namespace gridwave

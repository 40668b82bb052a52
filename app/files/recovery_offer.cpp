#include "app/files/recovery_offer.h"

#include "app/controls/prompts.h"
#include "app/files/file_dialogs.h"
#include "app/lessons/lesson_file.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/words.h"

namespace gridwave {
namespace {

QString nameOf(const Level& level)
{
    const QString shape =
        wordingOf(*level.puzzle).name() + ", " + sizeText(level.map.rows(), level.map.columns());
    const QString title = QString::fromStdString(level.title).simplified().left(60);
    return title.isEmpty() ? shape : QStringLiteral("%1 (%2)").arg(title, shape);
}

/// Its first few maps, or its lesson's title, by which the user will know the work.
QStringList contentsOf(const RecoveryFile& file)
{
    constexpr int mostNamed = 3;
    QStringList names;
    if (file.kind() == RecoveryFile::Kind::Maps) {
        const Levels levels =
            file.salvage([asked = 0](double) mutable { return asked++ <= mostNamed; }).levels;
        for (const Level& level : levels)
            names << (names.size() < mostNamed ? nameOf(level) : "…");
        return names;
    }
    try {
        const Lesson lesson = loadLesson(file.path());
        return {(lesson.title.isEmpty() ? lesson.pages.front().text : lesson.title)
                    .simplified()
                    .left(60)};
    } catch (const LessonError&) {
        return names; // Restoring will say what is wrong.
    }
}

int askAboutCopy(MainWindow& parent, const RecoveryFile& file)
{
    const QString untitled = file.kind() == RecoveryFile::Kind::Lesson
        ? Words::tr("an untitled lesson")
        : Words::tr("an untitled document");
    const QString path = file.origin().path;
    QString details = Words::tr("Gridwave ended before it was saved. The copy is from %1.")
                          .arg(file.savedAt().toString("yyyy-MM-dd HH:mm:ss"));
    for (const QString& name : contentsOf(file))
        details += "\n  •  " + name;
    return ask(&parent,
               Words::tr("Restore the unsaved work on %1?")
                   .arg(path.isEmpty() ? untitled : nameOfFile(path)),
               details,
               {{Words::tr("&Restore"), QMessageBox::AcceptRole},
                {Words::tr("&Discard"), QMessageBox::DestructiveRole},
                {Words::tr("&Not Now"), QMessageBox::RejectRole}});
}

} // namespace

void offerRecovery(MainWindow& parent, MainWindow* unused)
{
    for (const std::shared_ptr<RecoveryFile>& file : RecoveryFile::abandoned()) {
        const int choice = askAboutCopy(parent, *file);
        if (choice == 1)
            file->remove();
        else if (choice == 0 && file->kind() == RecoveryFile::Kind::Lesson)
            parent.restore(file);
        else if (choice == 0)
            (unused ? *std::exchange(unused, nullptr)
                    : MainWindow::showNew(parent.session().preferences()))
                .restore(file);
    }
}

} // namespace gridwave

#include "app/homework/notebook.h"

#include "app/homework/homework_files.h"
#include "app/wording/words.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace gridwave {

Notebook::Notebook(Homework homework, const QString& student, const std::optional<HandIn>& brought)
    : homework_(std::move(homework)), student_(student)
{
    const QFileInfo copy(pathOfCopy());
    try {
        replay(copy.exists() ? loadHandIn(copy.filesystemFilePath()) : HandIn());
    } catch (const FileFault& fault) {
        const QString aside =
            pathOfCopy() + QDateTime::currentDateTime().toString(".yyyyMMdd-HHmmss");
        QFile::rename(pathOfCopy(), aside);
        trouble_ = joined({Words::tr("Your earlier work cannot be read, and is now in %1.")
                               .arg(QDir::toNativeSeparators(aside)),
                           fault.what()});
        replay({});
    }
    if (!brought)
        return;
    const auto progressOf = [](const TaskWork& work) {
        return std::pair(work.isDone(), work.steps().size());
    };
    for (int index = 0; index < homework_.tasks.size(); ++index) {
        TaskWork other(homework_, index, student_);
        other.replay(brought->steps.value(index));
        if (progressOf(other) > progressOf(task(index)))
            task(index) = std::move(other);
    }
    keep();
}

void Notebook::replay(const HandIn& handIn)
{
    tasks_.clear();
    for (qsizetype index = 0; index < homework_.tasks.size(); ++index)
        tasks_.emplace_back(homework_, index, student_).replay(handIn.steps.value(index));
}

HandIn Notebook::handIn() const
{
    HandIn handIn{homework_.fingerprint, homework_.title, student_};
    for (const TaskWork& work : tasks_)
        handIn.steps << work.steps();
    return handIn;
}

void Notebook::keep()
{
    QFileInfo(pathOfCopy()).dir().mkpath("."); // If that fails, writing says why.
    const std::optional<QString> failure = writeAtomically(pathOfCopy(), textOf(handIn()));
    trouble_ = failure
        ? joined(
            {Words::tr("Your work is not being kept. Hand it in before you close this."), *failure})
        : QString();
}

/// Students who share a computer each have their own.
QString Notebook::pathOfCopy() const
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/homework/"
        + homework_.fingerprint + u'-' + QString::number(seedOf(homework_, 0, student_), 16)
        + ".handin";
}

} // namespace gridwave

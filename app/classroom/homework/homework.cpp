#include "app/classroom/homework/homework.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/lessons/json_text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace gridwave {
namespace {

Activity freshActivityOf(const Homework& homework, qsizetype taskIndex, const QString& student)
{
    const HomeworkTask& task = homework.tasks.at(taskIndex);
    if (const auto* personal = std::get_if<PersonalTask>(&task))
        return {personalExercise(*personal->puzzle, personal->kind,
                                 seedOf(homework, taskIndex, student), homework.conventions),
                Scoring::Everything};
    if (const auto* onMap = std::get_if<MapTask>(&task))
        return {std::get<std::unique_ptr<Exercise>>(exerciseOn(onMap->level, onMap->kind)),
                Scoring::Everything};
    return activityOf(std::get<Lesson>(task), homework.lessonScoring);
}

QString nameOfMissIn(const Homework& homework, qsizetype taskIndex, const Miss& miss)
{
    if (const auto* feedback = std::get_if<Feedback>(&miss.what))
        return nameOfMiss(*feedback);
    const Question& question = homework.lessonAt(taskIndex)->pages.at(miss.stop).question.value();
    const QString choice = translatedContent(question.answers().at(std::get<int>(miss.what)));
    return Words::tr("Task %1, page %2: \"%3\"")
        .arg(QString::number(taskIndex + 1), QString::number(miss.stop + 1),
             choice.simplified().left(60));
}

} // namespace

bool TaskResult::beats(const TaskResult& other) const
{
    if (isDone != other.isDone || score != other.score)
        return std::pair(isDone, score) > std::pair(other.isDone, other.score);
    return steps.size() > other.steps.size() && steps.first(other.steps.size()) == other.steps;
}

Activity activityOf(const Homework& homework, qsizetype taskIndex, const QString& student,
                    const QStringList& steps)
{
    Activity activity = freshActivityOf(homework, taskIndex, student);
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (!activity.replay(steps[index].toStdString()))
            throw FileFault(
                Words::tr(
                    "Step %1 of task %2 cannot have been taken, so the file has been changed.")
                    .arg(index + 1)
                    .arg(taskIndex + 1));
    }
    return activity;
}

QStringList stepsOf(const Activity& activity)
{
    QStringList steps;
    std::ranges::transform(activity.steps(), std::back_inserter(steps), QString::fromStdString);
    return steps;
}

TaskResult resultOf(const Homework& homework, qsizetype taskIndex, const Activity& activity)
{
    TaskResult result{stepsOf(activity), activity.score(), activity.isDone()};
    for (const Miss& miss : activity.misses())
        result.misses << nameOfMissIn(homework, taskIndex, miss);
    return result;
}

QString titleOf(const Homework& homework)
{
    return homework.title.isEmpty() ? Words::tr("Homework") : homework.title.simplified();
}

QString titleOf(const HomeworkTask& task)
{
    if (const auto* personal = std::get_if<PersonalTask>(&task))
        return exerciseTitle(personal->kind);
    if (const auto* onMap = std::get_if<MapTask>(&task))
        return exerciseTitle(onMap->kind);
    const QString title = translatedContent(std::get<Lesson>(task).title).simplified().left(99);
    return title.isEmpty() ? Words::tr("Lesson") : title;
}

QString detailOf(const HomeworkTask& task)
{
    if (const auto* personal = std::get_if<PersonalTask>(&task))
        return wordingOf(*personal->puzzle).name();
    if (const auto* onMap = std::get_if<MapTask>(&task))
        return onMap->level.title.empty() ? Words::tr("The teacher's map")
                                          : QString::fromStdString(onMap->level.title).left(99);
    return Words::tr("Lesson");
}

QString identityOf(const QString& student)
{
    return student.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .removeIf([](QChar sign) { return sign.category() == QChar::Other_Format; })
        .simplified();
}

QString lettersOfName(const QString& student)
{
    return identityOf(student).remove(u' ');
}

Seed seedOf(const Homework& homework, qsizetype taskIndex, const QString& student)
{
    const QString text =
        QStringLiteral("%1 %2 ").arg(homework.seed).arg(taskIndex) + lettersOfName(student);
    return qFromBigEndian<quint64>(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).constData());
}

} // namespace gridwave

#pragma once

#include "app/classroom/lessons/lesson.h"
#include "core/exercises/exercise_types.h"

namespace gridwave {

/// An exercise for which each student gets a map of their own.
struct PersonalTask {
    const Puzzle* puzzle;
    ExerciseKind kind;
};

/// An exercise on a map of the teacher's.
struct MapTask {
    Level level;
    ExerciseKind kind;
};

using HomeworkTask = std::variant<Lesson, PersonalTask, MapTask>;

constexpr int mostTasks = 40;
constexpr int longestStudentName = 80;

/// What a teacher hands out.
struct Homework {
    QString title{};
    QString note{};
    int seed = 0;
    QList<HomeworkTask> tasks{};
    /// Of its seed, tasks and scoring, by which a hand-in says what it is for.
    QString fingerprint{};
    /// Of its title and note as well. Hand-ins and kept work may have been stored with this one.
    QString wholeFingerprint{};
    /// In version 1 of the file, an exercise within a lesson does not count.
    Scoring lessonScoring = Scoring::Everything;
    /// Of the maps that are made for each student. The others keep their own.
    Conventions conventions{};

    /// Null if that task is an exercise.
    const Lesson* lessonAt(qsizetype index) const { return std::get_if<Lesson>(&tasks.at(index)); }
};

/// What a student hands in: the steps that they took in each task, and no score.
struct HandIn {
    QString homework{}; ///< Its fingerprint.
    QString title{};
    QString student{};
    QList<QStringList> steps{};

    bool isFor(const Homework& set) const
    {
        return homework == set.fingerprint || homework == set.wholeFingerprint;
    }
};

/// How one attempt at a task went.
struct TaskResult {
    QStringList steps{};
    int score = 0;
    bool isDone = false;
    QStringList misses{}; ///< The name of each, in order.

    /// The one rule for a student's attempts: finished beats unfinished, and then the higher score.
    /// Between equals, only going on from the other counts for anything.
    bool beats(const TaskResult& other) const;
};

/// A student's task after these steps. Throws `FileFault` if they cannot have been taken.
Activity activityOf(const Homework& homework, qsizetype taskIndex, const QString& student,
                    const QStringList& steps = {});
QStringList stepsOf(const Activity& activity);
TaskResult resultOf(const Homework& homework, qsizetype taskIndex, const Activity& activity);

QString titleOf(const Homework& homework);
/// Such as "Be the stack", and what tells it from others of that title, such as "Plain maze".
QString titleOf(const HomeworkTask& task);
QString detailOf(const HomeworkTask& task);

/// The same for a name however it is typed: in capitals, with more spaces or in wide letters.
QString identityOf(const QString& student);
/// That without its spaces. "Li Na" and "Lin A" share it, and may or may not be one student.
QString lettersOfName(const QString& student);
/// What makes a student's map for a task. Hand-ins depend on it, so it must never change.
Seed seedOf(const Homework& homework, qsizetype taskIndex, const QString& student);

} // namespace gridwave

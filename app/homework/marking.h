#pragma once

#include "app/homework/homework.h"

namespace gridwave {

constexpr int mostHandIns = 5000;

/// How one task went.
struct TaskResult {
    int score = 0;
    bool isBegun = false;
    bool isDone = false;
    QStringList misses{};
};

/// One file of a class's folder.
struct MarkedFile {
    QString file;
    HandIn handIn{};
    QList<TaskResult> results{}; ///< Empty if it cannot be marked.
    QString fault{};             ///< Why not, or why it does not count.

    bool counts() const { return fault.isEmpty(); }
    int meanScore() const;
    /// The fault, or which tasks are not finished.
    QString remark() const;
};

using ClassMarks = std::vector<MarkedFile>;

/// Replays every file in the folder and below it, and gives them by student. Of one student's
/// files the one with the most steps counts. Nothing if it is cancelled. Throws `FileFault` only if
/// there are no files or too many.
std::optional<ClassMarks> markFolder(const Homework& homework, const QString& folder,
                                     const OnProgress& onProgress = always);

/// A header, and a row for each file.
QList<QStringList> tableOf(const Homework& homework, const ClassMarks& marks);
QString summarySentence(const ClassMarks& marks);

/// Something that went wrong in a class.
struct Trouble {
    QString name;
    int amount;
};

/// With their mean scores, the lowest first.
QList<Trouble> hardestTasks(const Homework& homework, const ClassMarks& marks);
/// With how many students made each, the most first.
QList<Trouble> commonestMisses(const ClassMarks& marks);

} // namespace gridwave

#pragma once

#include "app/editor/session/shown.h"
#include "app/io/export/cover.h"
#include "core/activity/activity.h"

#include <QMap>

namespace gridwave {

/// A prediction to make before the page goes on.
struct Question {
    QString ask;
    QString right;
    QStringList wrong{};
    QString why{};

    /// With the right one first, which is their order in every language.
    QStringList answers() const { return QStringList(right) + wrong; }
    /// In an order that gives nothing away.
    QStringList choices() const;
    /// "A" for the first of those, so that a class can vote.
    static QString letterOf(qsizetype choice)
    {
        return choice < 26 ? QString(QChar(u'A' + static_cast<int>(choice)))
                           : QString::number(choice + 1);
    }

    friend bool operator==(const Question&, const Question&) = default;
};

/// One page of a lesson: some words, and what is put before the class with them.
struct Page {
    static constexpr int end = std::numeric_limits<int>::max();

    QString text{};
    /// A file keeps its level, mode, method, race, view, camera, step size, marks and `namedParts`.
    Shown shown{};
    /// Where it begins, and where it leads if that is later: in steps of the search, or in moves of
    /// the solution. They stand for the playhead, which has no meaning until the map is searched.
    int step = 0;
    int until = 0;
    std::optional<Question> question{};
    const Mistake* mistake = nullptr;       ///< One to offer a comparison with.
    std::optional<ExerciseKind> exercise{}; ///< One to do on its map.
    std::optional<Language> code{};         ///< Of its code panel; without one, the viewer's own.

    bool isTitle = false; ///< Its text stands in the board's place.
    QByteArray picture{}; ///< Or this file does, a PNG or a JPEG.

    bool hasBoard() const { return !isTitle && picture.isEmpty(); }
    std::optional<Cover> cover() const;
    bool hasChoices() const { return question && !question->wrong.isEmpty(); }

    /// Whether a file would hold the same for both.
    friend bool operator==(const Page& one, const Page& other);
};

/// A title, and pages in the order in which they are shown.
struct Lesson {
    QString title{};
    QList<Page> pages{};

    bool hasExercise() const;

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

Activity activityOf(const Lesson& lesson, Scoring scoring);

/// The answer in the corner would spoil what is still to come on a page's map.
bool hidesAnswer(const Lesson& lesson, qsizetype pageIndex, bool isRevealed,
                 bool wasHiddenBefore = false);

/// The parts that a page switches on or off, by their names in a file.
const QMap<QString, Part>& namedParts();

/// Why no page can show this; empty if one can.
QString faultAsAPage(const Shown& onScreen);
/// A page without words that shows it.
Page pageShowing(const Shown& onScreen, const Findings& findings, const std::string& title = {});

} // namespace gridwave

#pragma once

#include "app/classroom/lessons/lesson.h"

#include <QUndoStack>

namespace gridwave {

/// A lesson that is being made, and the page in hand. It changes only in steps that can be undone.
class LessonDraft : public QObject {
    Q_OBJECT

public:
    LessonDraft();
    ~LessonDraft() override;

    /// Starts afresh, with no history. A lesson without pages means that none is open.
    void reset(Lesson lesson, int pageIndex = 0);
    bool isOpen() const { return !lesson_.pages.isEmpty(); }

    const Lesson& lesson() const { return lesson_; }
    int pageCount() const { return static_cast<int>(lesson_.pages.size()); }
    int pageIndex() const { return pageIndex_; }
    const Page& page() const { return lesson_.pages.at(pageIndex_); }
    QUndoStack& history() { return history_; }

    void choose(int pageIndex);
    /// After the page in hand.
    void add(const Page& page);
    void remove();
    void moveTo(int pageIndex);
    /// Gives the page another view, and keeps as much of the rest as suits that.
    void update(Page view);
    // Typing in a row is one step.
    void rewrite(const Page& page);
    /// Of all its pages.
    void setConventions(const Conventions& conventions);
    void setTitle(const QString& title);

signals:
    void changed();
    /// Another page is in hand, or this one looks different. `changed` follows.
    void turned();

private:
    class Step;

    void apply(const QString& name, Lesson lesson, int pageIndex, bool merges = false);
    void become(const Lesson& lesson, int pageIndex);

    Lesson lesson_;
    int pageIndex_ = 0;
    QUndoStack history_;
};

/// Whether two pages put the same picture on the board.
bool lookAlike(const Page& one, const Page& other);

} // namespace gridwave

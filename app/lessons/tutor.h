#pragma once

#include "app/lessons/lesson.h"
#include "app/session/session.h"

namespace gridwave {

/// Takes a session through a lesson. The student may wander off at any time: each page sets the
/// view afresh.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// Must make a level the current one without losing any work.
    using ShowLevel = std::function<void(const Level&)>;

    Tutor(Session& session, ShowLevel showLevel);

    void start(Lesson lesson, int pageIndex = 0);
    /// One of our own: without a page, from where it was left.
    void startCourseLesson(const QString& name, std::optional<int> pageIndex = {});
    void stop();
    /// Has our own lesson's text follow the interface's language.
    void retranslate();

    bool isTeaching() const { return !lesson_.pages.isEmpty(); }
    const Lesson& lesson() const { return lesson_; }
    int pageIndex() const { return pageIndex_; }
    const Page& page() const { return lesson_.pages.at(pageIndex_); }
    bool isRevealed() const { return isRevealed_; }
    /// Empty if the answer was revealed without a prediction.
    const QString& prediction() const { return prediction_; }

    /// After the last page comes `Nothing`, so that one press too many cannot close the lesson.
    enum class Next : std::uint8_t { Reveal, Step, Mistake, Outcome, Page, Lesson, Nothing };
    /// What `goOn` would do.
    Next next() const;
    void goOn();
    void goBack();
    void reveal(const QString& prediction = {});
    /// Goes back to the page's map and moment.
    void restoreView();
    /// Compares the page's mistake with the right search.
    void showMistake();

signals:
    void changed();

private:
    void turnTo(int pageIndex);
    void noteIfFinished();
    void seekWhenSearched();

    bool isOnPageView() const;
    bool isShowingMistake() const;
    Tick tickOf(int step) const;
    /// Empty at either end of the course, and outside it.
    QString lessonAway(int places) const;

    Session& session_;
    ShowLevel showLevel_;
    Lesson lesson_;
    QString courseName_; ///< Empty for a teacher's lesson.
    int pageIndex_ = 0;
    bool isRevealed_ = false;
    bool hasShownMistake_ = false;
    QString prediction_;
    bool isSeekOwed_ = false;
    bool wasAnswerHidden_ = false;
};

} // namespace gridwave

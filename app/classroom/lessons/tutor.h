#pragma once

#include "app/classroom/lessons/loan.h"
#include "app/classroom/lessons/page_view.h"

namespace gridwave {

/// Has a session show each position of a lesson's activity. The student may wander off at any time:
/// each page sets the view afresh.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(Session& session, QWidget& window);

    void start(Lesson lesson, int pageIndex = 0);
    /// Goes on with a homework's attempt, which may have the lesson in another language.
    void resume(Lesson lesson, std::shared_ptr<Activity> activity);
    /// One of our own: without a page, from where it was left.
    void startCourseLesson(const QString& name, std::optional<int> pageIndex = {});
    /// Gives the user's document back.
    void stop();
    /// Whether the student has drawn on the lesson's maps.
    bool holdsWork() const { return loan_.hasChanges(); }
    /// Has our own lesson's text follow the interface's language.
    void retranslate();

    bool isTeaching() const { return activity_ != nullptr; }
    bool isForHomework() const { return isTeaching() && activity_->scoring() != Scoring::Nothing; }
    const Lesson& lesson() const { return lesson_; }
    const Position& position() const { return activity_->position(); }
    int pageIndex() const { return position().stop; }
    const Page& page() const { return lesson_.pages.at(pageIndex()); }
    /// A homework's question is open, and the choice will be scored.
    bool awaitsChoice() const { return isTeaching() && activity_->wayOn() == WayOn::Choice; }
    /// Something scored is open or still to come on this map, so its search is not to be explored.
    bool withholdsSearch() const;

    /// What `goOn` would do. After the last page comes `Nothing`, so that one press too many cannot
    /// close the lesson.
    WayOn wayOn() const;
    void goOn();
    void goBack();
    /// Does nothing once the answer is shown.
    void reveal(const QString& prediction = {});
    /// Goes back to the page's map and moment.
    void restoreView();
    /// Compares the page's mistake with the right search.
    void showMistake();

    /// Goes on from one that is done, if the student asks to.
    void leaveExercise(bool goesOn);

signals:
    void changed();
    /// Its exercise is open. `leaveExercise` follows.
    void exerciseWanted(const std::shared_ptr<gridwave::Activity>& activity);

private:
    void begin(Lesson lesson, std::shared_ptr<Activity> activity, int pageIndex);
    void turnTo(int pageIndex);
    void doExercise();
    void noteIfFinished();

    bool isShowingMistake() const;

    /// Empty at either end of the course, and outside it.
    QString lessonAway(int places) const;

    Session& session_;
    Loan loan_;
    PageView view_;
    Lesson lesson_;
    QString courseName_; ///< Empty for a teacher's lesson.
    std::shared_ptr<Activity> activity_;
    bool wasAnswerHidden_ = false;
};

} // namespace gridwave

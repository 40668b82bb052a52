#include "app/programs/window/classroom.h"

#include "app/classroom/lessons/lesson_loading.h"
#include "app/editor/controls/prompts.h"

#include "app/classroom/exercises/exercise_room.h"
#include "app/classroom/lessons/course.h"
#include "app/editor/controls/widgets.h"
#include <QMainWindow>
#include <QMenuBar>

namespace gridwave {

Classroom::Classroom(Session& session, Opener& opener, const Saver& saver, QMainWindow& window)
    : tutor(session, window), author(session, opener, saver, tutor, window),
      homework(session, tutor, window), tools(window), session_(session), window_(window)
{
    connect(&session, &Session::optionsChanged, this, &Classroom::followPresenting);
    connect(&opener, &Opener::opened, &tutor, &Tutor::stop);
    connect(&opener, &Opener::opened, &checker, &Checker::close);
    connect(&saver, &Saver::aboutToDiscard, this, [this] {
        if (tutor.holdsWork())
            tutor.stop();
    });
    connect(
        &tutor, &Tutor::exerciseWanted, this, [this](const std::shared_ptr<Activity>& activity) {
            ExerciseRoom& room = openExerciseOfPage(&window_, session_, activity);
            connect(&room.stage(), &ExerciseStage::responded, &homework, &HomeworkDesk::keepSteps);
            connect(&room, &QDialog::finished, &tutor,
                    [this](int result) { tutor.leaveExercise(result == QDialog::Accepted); });
        });
}

bool Classroom::startLesson(const QString& nameOrPath)
{
    if (isLessonPath(nameOrPath)) {
        std::optional<OpenedLesson> opened = openLessonFile(&window_, nameOrPath);
        if (!opened)
            return false;
        session_.preferences().addRecentFile(opened->origin.path);
        tutor.start(asInTheCourse(opened->lesson));
        author.noteTaught(std::move(*opened));
        return true;
    }
    try {
        tutor.startCourseLesson(nameOrPath);
        return true;
    } catch (const FileFault& error) {
        tell(&window_, tr("%1 could not be opened").arg(nameOrPath), error.what());
        return false;
    }
}

void Classroom::followPresenting()
{
    if (std::exchange(isFullScreen_, session_.isPresenting()) == session_.isPresenting())
        return;
    window_.menuBar()->setHidden(isFullScreen_);

    setFullScreen(window_, isFullScreen_);
    tools.followPresenting(isFullScreen_);
}

} // namespace gridwave

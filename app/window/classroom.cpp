#include "app/window/classroom.h"

#include "app/controls/prompts.h"
#include "app/lessons/lesson_loading.h"

#include "app/controls/widgets.h"
#include "app/lessons/course.h"
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace gridwave {

Classroom::Classroom(Session& session, Opener& opener, QMainWindow& window)
    : tutor(session, std::bind_front(&Opener::show, &opener)), author(window), tools(window),
      session_(session), window_(window)
{
    connect(&session, &Session::optionsChanged, this, &Classroom::followPresenting);
    connect(&opener, &Opener::opened, &tutor, &Tutor::stop);
}

bool Classroom::startLesson(const QString& nameOrPath)
{
    if (isLessonPath(nameOrPath)) {
        std::optional<OpenedLesson> opened = openLessonFile(&window_, nameOrPath);
        if (opened)
            tutor.start(asInTheCourse(std::move(opened->lesson)));
        return opened.has_value();
    }
    try {
        tutor.startCourseLesson(nameOrPath);
        return true;
    } catch (const LessonError& error) {
        tell(&window_, tr("%1 could not be opened").arg(nameOrPath), error.what());
        return false;
    }
}

void Classroom::followPresenting()
{
    if (std::exchange(isFullScreen_, session_.isPresenting()) == session_.isPresenting())
        return;
    window_.menuBar()->setHidden(isFullScreen_);
    window_.statusBar()->setHidden(isFullScreen_);
    setFullScreen(window_, isFullScreen_);
    tools.followPresenting(isFullScreen_);
}

} // namespace gridwave

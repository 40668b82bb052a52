#include "app/window/classroom.h"

#include "app/dialogs/prompts.h"
#include "app/lessons/lesson_file.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace gridwave {

Classroom::Classroom(Session& session, Opener& opener, QMainWindow& window)
    : tutor(session, std::bind_front(&Opener::show, &opener)), author(session, window),
      overlay(new Overlay(window)), session_(session), window_(window)
{
    connect(&session, &Session::optionsChanged, this, &Classroom::followPresenting);
    connect(&opener, &Opener::opened, &tutor, &Tutor::stop);
}

bool Classroom::startLesson(const QString& nameOrPath)
{
    try {
        if (isLessonPath(nameOrPath))
            tutor.start(loadLesson(nameOrPath));
        else
            tutor.startCourseLesson(nameOrPath);
        return true;
    } catch (const LessonError& error) {
        tell(&window_, tr("%1 could not be opened").arg(QFileInfo(nameOrPath).fileName()),
             error.what());
        return false;
    }
}

void Classroom::followPresenting()
{
    if (std::exchange(isFullScreen_, session_.isPresenting()) == session_.isPresenting())
        return;
    window_.menuBar()->setHidden(isFullScreen_);
    window_.statusBar()->setHidden(isFullScreen_);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, isFullScreen_));
    overlay->setSpotlight(false);
    overlay->showHint(
        isFullScreen_ ? tr("Page Down steps  ·  X spotlight  ·  V hides the answer  ·  Esc leaves")
                      : QString());
}

} // namespace gridwave

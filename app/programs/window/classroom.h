#pragma once

#include "app/classroom/authoring/author.h"
#include "app/classroom/checking/checker.h"
#include "app/classroom/homework/homework_desk.h"
#include "app/classroom/lessons/tutor.h"
#include "app/editor/presenting/presenter_tools.h"
#include "app/io/files/opener.h"

class QMainWindow;

namespace gridwave {

/// What a window needs for teaching. It also takes the window to full screen and back.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(Session& session, Opener& opener, const Saver& saver, QMainWindow& window);

    /// One of our own by its name, or a file. Says what is wrong with one that cannot be read.
    bool startLesson(const QString& nameOrPath);

    Tutor tutor;
    Author author;
    HomeworkDesk homework;
    PresenterTools tools;
    Checker checker;

private:
    void followPresenting();

    Session& session_;
    QMainWindow& window_;
    bool isFullScreen_ = false;
};

} // namespace gridwave

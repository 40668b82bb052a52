#pragma once

#include "app/lessons/lesson_file.h"

namespace gridwave {

/// A lesson, and the file that it came from.
struct OpenedLesson {
    Lesson lesson;
    Origin origin;
};

/// Reads a lesson's file while the window waits. Says what is wrong with one that cannot be read.
std::optional<OpenedLesson> openLessonFile(QWidget* window, const QString& path);

} // namespace gridwave

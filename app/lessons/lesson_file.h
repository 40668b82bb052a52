#pragma once

#include "app/files/storage.h"
#include "app/lessons/lesson.h"

#include <stdexcept>

namespace gridwave {

// The format is in docs/lessons.md.

/// Its text is a whole sentence for the user.
class LessonError : public std::runtime_error {
public:
    explicit LessonError(const QString& sentence) : std::runtime_error(sentence.toStdString()) {}
};

std::string textOf(const Lesson& lesson);

/// Its title, or else its first words. Empty if it cannot be read.
QString nameOfLesson(const QString& path);

// All of these throw `LessonError`.
Lesson lessonFrom(const QByteArray& json);
Lesson loadLesson(const QString& path, const OnProgress& onProgress = always,
                  Fingerprint* fingerprint = nullptr);
/// Replaces the file whole or not at all.
Fingerprint saveLesson(const Lesson& lesson, const QString& path);

} // namespace gridwave

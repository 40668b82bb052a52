#pragma once

#include "core/formats/format.h"

#include <QString>

class QWidget;

namespace gridwave {

QString nameOfFile(const QString& path);

// Each of the questions gives an empty path if it is cancelled.

QString askForFileToOpen(QWidget* parent, const QString& folder);

/// `place` is a folder to look in, or a file to suggest.
QString askForLessonFile(QWidget* parent, const QString& place);

struct FileType {
    QString name;
    QString ending;
    bool takesAnyEnding = false; ///< Plain text may as well end in .in or .dat.
};

FileType fileTypeOf(Format format);

struct FileToSave {
    QString path{};
    qsizetype type = 0; ///< Its index among those offered.
};

/// What a typed name means. Its own ending decides the type; without one it gets that of `chosen`.
FileToSave completed(const QString& path, const QList<FileType>& types, qsizetype chosen);

/// Offers these types, the first chosen, and asks before the completed name replaces a file.
FileToSave askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                            const QList<FileType>& types);

} // namespace gridwave

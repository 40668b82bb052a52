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
};

FileType fileTypeOf(Format format);

/// Offers these types, the first chosen. A name typed without an ending gets the type's.
QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QList<FileType>& types);

} // namespace gridwave

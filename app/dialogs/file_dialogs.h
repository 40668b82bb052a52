#pragma once

#include "core/formats/format.h"

#include <QString>

class QWidget;

namespace gridwave {

// Each gives an empty path if it is cancelled.

QString askForFileToOpen(QWidget* parent, const QString& folder);

/// Offers these formats, the first chosen. A name typed without an ending gets the format's.
QString askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QList<Format>& formats);

QString formatName(Format format);
QString endingOf(Format format);

} // namespace gridwave

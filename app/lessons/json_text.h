#pragma once

#include <QJsonObject>

namespace gridwave {

/// The object in a JSON text that someone may have typed. Throws a `LessonError` that shows the
/// line with the place marked, also for a key that an object has twice.
QJsonObject objectIn(const QByteArray& utf8);

} // namespace gridwave

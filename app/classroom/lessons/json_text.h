#pragma once

#include "app/io/files/storage.h"

#include <QJsonObject>

#include <stdexcept>

namespace gridwave {

/// What is wrong with a lesson, a homework or a hand-in, as a whole sentence for the user.
class FileFault : public std::runtime_error {
public:
    explicit FileFault(const QString& sentence) : std::runtime_error(sentence.toStdString()) {}
};

// All of these throw `FileFault`.

QByteArray bytesOfFile(const QString& path, const OnProgress& onProgress = always);
/// UTF-8, or UTF-16 as editors on Windows may save it.
QString textIn(const QByteArray& bytes, const std::string& encoding = {});

/// The object in a JSON text that someone may have typed. The fault shows the line with the place
/// marked, also for a key that an object has twice. Bytes without a `versionKey` are no such text
/// at all, and get the fault `otherwise`.
QJsonObject objectIn(const QByteArray& bytes, const char* versionKey, const QString& otherwise);

} // namespace gridwave

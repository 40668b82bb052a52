#include "app/export/staging.h"

#include "app/export/export_options.h"
#include "app/wording/words.h"

#include <QFileInfo>

#include <filesystem>

namespace gridwave {
namespace {

/// Through a link to the file that it names, as saving does.
QString resolved(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

ExportError cannotWrite(const QString& path, const QString& reason)
{
    return ExportError(
        Words::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), reason));
}

} // namespace

Staging::Staging(const QString& output)
    : folder_(QFileInfo(resolved(output)).dir().filePath(".gridwave-XXXXXX"))
{
    if (!folder_.isValid())
        throw ExportError(Words::tr("The folder %1 cannot be written to: %2.")
                              .arg(QDir::toNativeSeparators(QFileInfo(output).absolutePath()),
                                   folder_.errorString()));
}

QString Staging::add(const QString& destination)
{
    const QFileInfo existing(destination);
    if (existing.exists() && !existing.isFile())
        throw cannotWrite(destination, Words::tr("it is not an ordinary file"));
    if (existing.exists() && !existing.isWritable())
        throw cannotWrite(destination, Words::tr("it is read-only"));
    destinations_ << resolved(destination);
    return stagedPath(destinations_.size() - 1);
}

void Staging::commit()
{
    for (qsizetype index = 0; index < destinations_.size(); ++index) {
        // Unlike Qt's, this rename replaces an existing file in one step.
        std::error_code error;
        std::filesystem::rename(stagedPath(index).toStdU16String(),
                                destinations_[index].toStdU16String(), error);
        if (error)
            throw cannotWrite(destinations_[index], QString::fromStdString(error.message()));
    }
}

QString Staging::stagedPath(qsizetype index) const
{
    return folder_.filePath(QString::number(index));
}

CheckedFile::CheckedFile(const QString& path) : QFile(path)
{
    if (!QFile::open(WriteOnly | Unbuffered))
        failure_ = errorString();
}

void CheckedFile::requireWritten()
{
    if (!failure_.isEmpty())
        throw ExportError(Words::tr("The file could not be written: %1.").arg(failure_));
}

qint64 CheckedFile::writeData(const char* data, qint64 size)
{
    const qint64 written = QFile::writeData(data, size);
    // A short write has no reason yet. Trying the rest gives one.
    if (written != size
        && (written < 0 || QFile::writeData(data + written, size - written) != size - written)
        && failure_.isEmpty())
        failure_ = errorString();
    return failure_.isEmpty() ? size : -1;
}

} // namespace gridwave

#include "app/io/files/staging.h"

#include "app/base/system/files.h"
#include "app/base/wording/words.h"
#include "core/formats/text/line_reader.h"

#include <QFileInfo>

#include <filesystem>

namespace gridwave {
namespace {

namespace fs = std::filesystem;

fs::path systemPath(const QString& path)
{
    return path.toStdU16String();
}

WriteError cannotWrite(const QString& path, const QString& reason)
{
    return WriteError(
        Words::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), reason));
}

} // namespace

QString resolvedPath(const QString& path)
{
    // Not Qt's functions: they drop "link/.." without looking where the link leads.
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path file = fs::absolute(systemPath(path), error);
    for (int links = 0; links < mostLinks && is_symlink(file, error); ++links)
        file = file.parent_path() / read_symlink(file, error);
    const fs::path folder = canonical(file.parent_path(), error);
    return QFile::decodeName((error ? file : folder / file.filename()).generic_string().c_str());
}

Staging::Staging(const QString& output)
    : folder_(resolvedPath(output).section(u'/', 0, -2) + "/.gridwave-XXXXXX")
{
    if (!folder_.isValid())
        throw WriteError(
            Words::tr("The folder %1 cannot be written to: %2.")
                .arg(QDir::toNativeSeparators(resolvedPath(output).section(u'/', 0, -2)),
                     folder_.errorString()));
}

QString Staging::add(const QString& destination)
{
    const QFileInfo existing(resolvedPath(destination));
    if (existing.isSymLink() || (existing.exists() && !existing.isFile()))
        throw cannotWrite(destination, Words::tr("it is not an ordinary file"));
    if (existing.exists() && !existing.isWritable())
        throw cannotWrite(destination, Words::tr("it is read-only"));
    destinations_ << existing.filePath();
    return stagedPath(destinations_.size() - 1);
}

void Staging::commit()
{
    for (qsizetype index = 0; index < destinations_.size(); ++index) {
        const fs::path staged = systemPath(stagedPath(index));
        const fs::path destination = systemPath(destinations_[index]);
        std::error_code error = syncToDisk(staged);
        std::error_code harmless; // There may be no old file, or the disk may know no permissions.
        if (const fs::file_status old = status(destination, harmless); is_regular_file(old))
            permissions(staged, old.permissions(), harmless);
        if (!error)
            fs::rename(staged, destination, error); // Unlike Qt's, it replaces a file in one step.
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
        throw gridwave::WriteError(Words::tr("The file could not be written: %1.").arg(failure_));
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

std::optional<QString> writeAtomically(const QString& path, std::string_view bytes)
try {
    if (std::ssize(bytes) > maxFileBytes)
        return Words::tr("It would be larger than 256 MiB, and could not be opened again.");
    Staging staging(path);
    CheckedFile file(staging.add(path));
    file.requireWritten();
    file.write(bytes.data(), std::ssize(bytes));
    file.requireWritten();
    file.close(); // Windows moves no file that is open.
    staging.commit();
    return std::nullopt;
} catch (const WriteError& error) {
    return error.what();
}

} // namespace gridwave

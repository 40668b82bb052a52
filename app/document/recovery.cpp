#include "app/document/recovery.h"

#include "app/document/storage.h"
#include "core/formats/writer.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace gridwave {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

RecoveryFile::RecoveryFile(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock")
{
    lock_.setStaleLockTime(0); // Only its owner's death frees a lock, never its age.
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::shared_ptr<RecoveryFile>> files;
    const QDir folder = recoveryFolder();
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.gridwave"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        std::shared_ptr<RecoveryFile> file(
            new RecoveryFile(folder.filePath(entry.completeBaseName())));
        if (file->lock_.tryLock())
            files.push_back(std::move(file));
    }
    return files;
}

QDateTime RecoveryFile::savedAt() const
{
    return QFileInfo(path()).lastModified();
}

QString RecoveryFile::documentPath() const
{
    QFile file(stem_ + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::optional<QString> RecoveryFile::write(const Levels& levels, const QString& documentPath)
{
    if (!lock_.isLocked() && !(recoveryFolder().mkpath(".") && lock_.tryLock()))
        return QFile::tr("%1 cannot be written to")
            .arg(QDir::toNativeSeparators(recoveryFolder().path()));
    if (std::optional<QString> failure =
            writeAtomically(stem_ + ".origin", documentPath.toStdString()))
        return failure;
    return writeAtomically(path(), textOf(levels, Format::Gridwave));
}

void RecoveryFile::remove() const
{
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
}

Autosaver::Autosaver(const Document& document, std::function<QString()> documentPath)
    : document_(document), documentPath_(std::move(documentPath))
{
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(2));
    connect(&delay_, &QTimer::timeout, this, &Autosaver::save);
    connect(&document, &Document::changed, this, &Autosaver::onDocumentChanged);
}

Autosaver::~Autosaver()
{
    discard();
    writer_.waitForDone();
}

void Autosaver::adopt(std::shared_ptr<RecoveryFile> file)
{
    discard();
    file_ = std::move(file);
}

void Autosaver::onDocumentChanged()
{
    if (!document_.isModified())
        discard();
    else if (!delay_
                  .isActive()) // Restarting it would let steady drawing put the save off for ever.
        delay_.start();
}

void Autosaver::save()
{
    writer_.clear();
    writer_.start([this, file = file_, levels = std::make_shared<Levels>(document_.levels()),
                   path = documentPath_()] {
        if (const std::optional<QString> failure = file->write(*levels, path))
            emit failed(*failure);
    });
}

void Autosaver::discard()
{
    delay_.stop();
    writer_.start([file = file_] { file->remove(); });
}

} // namespace gridwave

#include "app/document/recovery.h"

#include "core/formats/writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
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

Origin RecoveryFile::origin() const
{
    QFile file(stem_ + ".origin");
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return {.path = json["path"].toString(),
            .format = static_cast<Format>(
                std::clamp(json["format"].toInt(), 0, static_cast<int>(Format::NestedList))),
            .fingerprint = QByteArray::fromHex(json["fingerprint"].toString().toLatin1()),
            .hasOtherText = json["otherText"].toBool(),
            .hasOtherSymbols = json["otherSymbols"].toBool(),
            .hasOtherLayout = json["otherLayout"].toBool(),
            .hasOtherEncoding = json["otherEncoding"].toBool()};
}

std::optional<QString> RecoveryFile::write(const Levels& levels, const Origin& origin)
{
    if (!lock_.isLocked() && !(recoveryFolder().mkpath(".") && lock_.tryLock()))
        return QFile::tr("%1 cannot be written to")
            .arg(QDir::toNativeSeparators(recoveryFolder().path()));
    const QJsonObject json{{"path", origin.path},
                           {"format", static_cast<int>(origin.format)},
                           {"fingerprint", QString(origin.fingerprint.toHex())},
                           {"otherText", origin.hasOtherText},
                           {"otherSymbols", origin.hasOtherSymbols},
                           {"otherLayout", origin.hasOtherLayout},
                           {"otherEncoding", origin.hasOtherEncoding}};
    if (std::optional<QString> failure =
            writeAtomically(stem_ + ".origin", QJsonDocument(json).toJson().toStdString()))
        return failure;
    return writeAtomically(path(), textOf(levels, Format::Gridwave));
}

void RecoveryFile::remove() const
{
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
}

Autosaver::Autosaver(const Document& document, const Origin& origin)
    : document_(document), origin_(origin)
{
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(2));
    connect(&delay_, &QTimer::timeout, this, &Autosaver::save);
    connect(&document, &Document::changed, this, &Autosaver::onDocumentChanged);
}

Autosaver::~Autosaver()
{
    discard();
    lastErrand_.wait();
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
    else if (!delay_.isActive()) // Restarted, it would never run out during steady drawing.
        delay_.start();
}

void Autosaver::save()
{
    // On a slow disk, copies of the document must not pile up.
    if (lastErrand_.valid()
        && lastErrand_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout)
        return delay_.start();
    doInTurn([this, file = file_, levels = std::make_shared<Levels>(document_.levels()),
              origin = origin_] {
        if (const std::optional<QString> failure = file->write(*levels, origin))
            emit failed(*failure);
    });
}

void Autosaver::discard()
{
    delay_.stop();
    doInTurn([file = file_] { file->remove(); });
}

/// Off the interface thread, after the errands before it. Not on a QThreadPool, whose locks
/// ThreadSanitizer cannot see.
void Autosaver::doInTurn(std::function<void()> errand)
{
    auto inTurn = [before = lastErrand_, errand = std::move(errand)]() mutable {
        // Both are let go at once, or each errand would keep all the earlier ones in memory.
        if (before.valid())
            std::exchange(before, {}).wait();
        std::exchange(errand, {})();
    };
    lastErrand_ = std::async(std::launch::async | std::launch::deferred, std::move(inTurn));
}

} // namespace gridwave

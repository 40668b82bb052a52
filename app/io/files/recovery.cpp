#include "app/io/files/recovery.h"

#include "app/base/wording/words.h"
#include "core/formats/writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <fstream>

namespace gridwave {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// By kind.
QStringList endingsOfCopies()
{
    return {"gridwave", "lesson", "homework"};
}

/// False only if a running program holds it. The system knows that better than the lock's age or
/// the process named in it, and lets a lock be removed only when nobody does.
bool take(QLockFile& lock)
{
    return lock.isLocked() || lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock())
        || lock.error() != QLockFile::LockFailedError;
}

} // namespace

RecoveryFile::RecoveryFile(Kind kind)
    : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)), kind)
{
}

RecoveryFile::RecoveryFile(QString stem, Kind kind)
    : stem_(std::move(stem)), kind_(kind), lock_(stem_ + ".lock")
{
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::shared_ptr<RecoveryFile>> files;
    const QDir folder = recoveryFolder();
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        const qsizetype kind = endingsOfCopies().indexOf(entry.suffix());
        if (kind < 0)
            continue;
        std::shared_ptr<RecoveryFile> file(
            new RecoveryFile(folder.filePath(entry.completeBaseName()), static_cast<Kind>(kind)));
        if (take(file->lock_))
            files.push_back(std::move(file));
    }
    return files;
}

RecoveryFile::Salvage RecoveryFile::salvage(const OnProgress& onProgress) const
{
    std::ifstream input(std::filesystem::path(path().toStdU16String()), std::ios::binary);
    Salvage salvage;
    try {
        LevelReader reader(input, {.allowUnfinished = true});
        while (onProgress(0) && !salvage.isWhole) {
            std::optional<Level> level = reader.next();
            salvage.isWhole = !level;
            if (level)
                salvage.levels.push_back(std::move(*level));
        }
    } catch (const ReadError&) {
        salvage.isWhole = false;
    }
    return salvage;
}

QString RecoveryFile::path() const
{
    return stem_ + u'.' + endingsOfCopies().at(static_cast<qsizetype>(kind_));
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
            .hasOtherEncoding = json["otherEncoding"].toBool(),
            .framing = {json["count"].toBool(), json["zeros"].toBool()}};
}

std::optional<QString> RecoveryFile::write(std::string_view text, const Origin& origin)
{
    recoveryFolder().mkpath("."); // If that fails, writing says why.
    take(lock_);
    const QJsonObject json{{"path", origin.path},
                           {"format", static_cast<int>(origin.format)},
                           {"fingerprint", QString(origin.fingerprint.toHex())},
                           {"otherText", origin.hasOtherText},
                           {"otherSymbols", origin.hasOtherSymbols},
                           {"otherLayout", origin.hasOtherLayout},
                           {"otherEncoding", origin.hasOtherEncoding},
                           {"count", origin.framing.hasCount},
                           {"zeros", origin.framing.endsWithZeros}};
    if (std::optional<QString> failure =
            writeAtomically(stem_ + ".origin", QJsonDocument(json).toJson().toStdString()))
        return failure;
    return writeAtomically(path(), text);
}

void RecoveryFile::remove() const
{
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
}

Autosaver::Autosaver(TakeSnapshot takeSnapshot, RecoveryFile::Kind kind)
    : takeSnapshot_(std::move(takeSnapshot)), file_(std::make_shared<RecoveryFile>(kind))
{
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(2));
    connect(&delay_, &QTimer::timeout, this, &Autosaver::save);
}

Autosaver::TakeSnapshot Autosaver::snapshotsOf(const Document& document, const Origin& origin)
{
    return [&] {
        const auto levels = std::make_shared<const Levels>(document.ownLevels());
        return Snapshot{[levels] { return textOf(*levels, Format::Gridwave); }, origin};
    };
}

Autosaver::~Autosaver()
{
    discard();
}

void Autosaver::adopt(std::shared_ptr<RecoveryFile> file)
{
    discard();
    file_ = std::move(file);
}

void Autosaver::follow(bool isUnsaved)
{
    if (!isUnsaved)
        discard();
    else if (!delay_.isActive()) // Restarted, it would never run out during steady drawing.
        delay_.start();
}

void Autosaver::save()
{
    if (worker_.isBusy()) // On a slow disk, copies of the document must not pile up.
        return delay_.start();
    using Failure = std::optional<QString>;
    const auto report = [this](const std::optional<Failure>& outcome) {
        if (const Failure failure = outcome.value_or(Words::tr("There is not enough memory.")))
            emit failed(*failure);
    };
    try {
        worker_.run<Failure>(
            [file = file_, snapshot = takeSnapshot_()](const IsCancelled& isCancelled) {
                const std::string text = snapshot.text();
                return isCancelled() ? std::nullopt : file->write(text, snapshot.origin);
            },
            report);
    } catch (const std::bad_alloc&) {
        report(std::nullopt);
    }
}

void Autosaver::discard()
{
    delay_.stop();
    worker_.cancel();
    worker_.runInTurn([file = file_] { file->remove(); });
}

} // namespace gridwave
